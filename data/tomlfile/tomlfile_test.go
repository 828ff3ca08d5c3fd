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
			if _, fault := Decode(text, &got); err != nil || fault != nil || got.Name != "Zoë" {
				t.Errorf("%q: read %q, with %v and %v", file, got.Name, err, fault)
			}
		}
	}
}

func TestCommonSyntaxErrorsAreNamedWithTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"name = \"Zo\xeb\"":     "line 2: the file is not UTF-8",
		"# f\xfcr mich":         "line 2: the file is not UTF-8",
		"a\x00 \x00=\x001\x00":  "line 2: the file is not UTF-8",
		"name = “Zoe”":          "line 2: it has curly quotes",
		"name = \"Zoe”":         "line 2: it has curly quotes",
		"list = ['a', ‘b’]":     "line 2: it has curly quotes",
		"speed = 1,5 # “fast”":  "line 2: 1,5 has a decimal comma; write 1.5",
		"speed = -0,125":        "line 2: -0,125 has a decimal comma; write -0.125",
		"a = { b = 2,25 }":      "line 2: 2,25 has a decimal comma; write 2.25",
		"hp = 1,500":            "write 1.500 or 1500",
		"```toml":               "line 2: ``` is a code fence",
		"on = True":             "line 2: True must be in lower case",
		"hp\u00a0= 1":           "line 2: it has the special character U+00A0",
		"hp = 1\u200b":          "line 2: it has the special character U+200B",
		"hp = −1":               "line 2: it has the special character U+2212",
		`path = "C:\Users\ann"`: "line 2: a backslash",
		`path = "C:\games"`:     "line 2: a backslash",

		"a = " + strings.Repeat("{a=", 9):                            "nested more than 8",
		strings.Repeat("a.", 200) + "a = 1":                          "longer than 200",
		strings.Repeat("]", 99) + "\na = " + strings.Repeat("[", 99): "nested more than 8",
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
