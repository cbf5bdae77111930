import './block-history';
import './field-army-history';
