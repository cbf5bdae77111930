import './block-history';
import './field-army-history';
import './daily-march-history';
