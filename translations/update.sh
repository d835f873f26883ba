#!/usr/bin/env bash
# Brings the .ts files in line with the source.
#   update.sh [AREA...]   rewrites them; then translate what is marked unfinished
#   update.sh --check     changes nothing; fails on a missing, stale or unfinished translation
# The English files hold plural forms only.
set -euo pipefail
cd "$(dirname "$0")/.."

lupdate=/usr/lib/qt6/bin/lupdate

# An area is app, or one folder of core or views.
all_areas() {
    echo app
    find core views -mindepth 1 -maxdepth 1 -type d | tr / - | LC_ALL=C sort
}

update() {
    local area=$1 folder=$2 language file plural
    for language in zh_CN en; do
        file=$folder/${area}_$language.ts
        plural=()
        [ "$language" != en ] || plural=(-pluralonly)
        "$lupdate" -silent -I . -locations none -no-obsolete -extensions cpp,h "${plural[@]}" \
            -source-language en -target-language "$language" "${area/-//}" -ts "$file"
        grep -qs '<message' "$file" || rm -f "$file"
    done
}

if [ "${1:-}" != --check ]; then
    for area in ${*:-$(all_areas)}; do update "$area" translations; done
    exit
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp translations/* "$scratch"
for area in $(all_areas); do update "$area" "$scratch"; done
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
