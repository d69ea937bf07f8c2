# Lays out [{ name, text }] as About takes it: a paragraph to a line, and a form feed between
# licences. A text stands once, under the names and copyright lines of all that it covers.

def paragraphs:
  split("\r") | join("") | split("\n") | map(ltrimstr("#") | if test("[A-Za-z]") then . else "" end)
  | join("\n") | split("\n\n")
  | map(split("\n") | join(" ") | split(" ") | map(select(. != "")) | join(" "))
  | map(select(. != "" and (length > 30 or (test("MIT Licen") | not))));

def is_copyright: startswith("Copyright") and (contains("Permission") | not);

to_entries
| map(.key as $at | .value | .name as $name | .text | paragraphs | {
    $at,
    line: ([$name + "."] + map(select(is_copyright and (test("<year>|yyyy") | not))) | join(" ")),
    body: map(select(is_copyright | not))
  })
| group_by(.body | join("") | ascii_downcase | explode | map(select(97 <= . and . <= 122)))
| sort_by(.[0].at)
| map(map(.line) + .[0].body | join("\n"))
| join("\f")
