package tomlfile

import (
	"errors"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryLineEndingAndBOMEncodingDecodesTheSame(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		clean := "# mine" + ending + "name = 'Zoë'" + ending
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
		for _, file := range []string{clean, "\ufeff" + clean, little, big} {
			var got struct{ Name string }
			text, err := DecodeText([]byte(file))
			if _, decodeErr := Decode(text, &got); err != nil || decodeErr != nil || got.Name != "Zoë" {
				t.Errorf("%q: read %q, with %v and %v", file, got.Name, err, decodeErr)
			}
		}
	}
}

func TestCommonSyntaxErrorsAreNamedWithTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"name = \"Zo\xeb\"":     "toml.at_line(2 toml.not_utf8",
		"# f\xfcr mich":         "toml.at_line(2 toml.not_utf8",
		"a\x00 \x00=\x001\x00":  "toml.at_line(2 toml.not_utf8",
		"name = “Zoe”":          "toml.at_line(2 toml.curly_quotes",
		"name = \"Zoe”":         "toml.at_line(2 toml.curly_quotes",
		"list = ['a', ‘b’]":     "toml.at_line(2 toml.curly_quotes",
		"speed = 1,5 # “fast”":  "toml.at_line(2 toml.decimal_comma(1 5)",
		"speed = -0,125":        "toml.at_line(2 toml.decimal_comma(-0 125)",
		"a = { b = 2,25 }":      "toml.at_line(2 toml.decimal_comma(2 25)",
		"hp = 1,500":            "toml.at_line(2 toml.ambiguous_comma(1 500)",
		"```toml":               "toml.at_line(2 toml.code_fence",
		"on = True":             "toml.at_line(2 toml.capital_bool(True true)",
		"hp\u00a0= 1":           "toml.at_line(2 toml.special_character(U+00A0",
		"hp = 1\u200b":          "toml.at_line(2 toml.special_character(U+200B",
		"hp = −1":               "toml.at_line(2 toml.special_character(U+2212",
		`path = "C:\Users\ann"`: "toml.at_line(2 toml.backslash",
		`path = "C:\games"`:     "toml.at_line(2 toml.backslash",

		"a = " + strings.Repeat("{a=", 9):                            "toml.too_deep(8)",
		strings.Repeat("a.", 200) + "a = 1":                          "toml.too_long(200)",
		strings.Repeat("]", 99) + "\na = " + strings.Repeat("[", 99): "toml.too_deep(8)",
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			_, err := Decode("first = 1"+ending+line+ending+"last = 1", new(toml.Primitive))
			if _, named := errors.AsType[SyntaxError](err); !named || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40q: got %v, want %s", line, err, want)
			}
		}
	}
}

func TestStringsAndCommentsAreNotBlamed(t *testing.T) {
	for _, line := range []string{`a = "“x” = 1,5" b`, "a = = 1 # x = True, “really”", "name = Zoë"} {
		if _, err := Decode(line, new(toml.Primitive)); !errors.As(err, new(toml.ParseError)) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
