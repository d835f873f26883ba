#!/usr/bin/env bash
# Brings the .ts files in line with the source.
#   update.sh           rewrites them; then translate what is marked unfinished
#   update.sh --check   changes nothing; fails on a missing, stale or unfinished translation
# The English file holds plural forms only.
set -euo pipefail
cd "$(dirname "$0")/.."

update() {
    local lupdate=(/usr/lib/qt6/bin/lupdate -silent -I . -locations none -no-obsolete
        -extensions cpp,h -source-language en app core views)
    "${lupdate[@]}" -target-language zh_CN -ts "$1/rackwright_zh_CN.ts"
    "${lupdate[@]}" -target-language en -pluralonly -ts "$1/rackwright_en.ts"
}

if [ "${1:-}" != --check ]; then
    update translations
    exit
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp translations/* "$scratch"
update "$scratch"
if ! diff -ru translations "$scratch"; then
    echo "The translations are out of date. Run translations/update.sh and translate." >&2
    exit 1
fi
if grep -nE 'type="unfinished"|<translation></translation>|<numerusform></numerusform>' \
    translations/*.ts; then
    echo "These translations are unfinished." >&2
    exit 1
fi
echo "Translations are complete."
