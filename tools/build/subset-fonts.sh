#!/usr/bin/env bash
# Cuts EB Garamond down to the characters and features that the app sets. It needs `pip install fonttools brotli`.
set -euo pipefail
cd "$(dirname "$0")/../.."

# ASCII, the accented letters that a player may type in a name, and the text's own marks.
CHARACTERS=20-7e,a0,a9,b7,bd,c0-ff,2013,2014,2018,2019,201c,201d,2026,2212
PACKAGE=node_modules/@fontsource/eb-garamond

for face in 500-normal 500-italic 700-normal; do
  file=eb-garamond-latin-$face.woff2
  pyftsubset "$PACKAGE/files/$file" --output-file="src/ui/fonts/$file" --flavor=woff2 \
    --unicodes=$CHARACTERS --layout-features=kern,liga,rlig,tnum,pnum
done
cp "$PACKAGE/LICENSE" src/ui/fonts/LICENSE
