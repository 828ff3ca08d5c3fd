package tomlfile

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestTheScannerFindsTheCommentsAndStringsOfTheGrammar(t *testing.T) {
	grammar := regexp.MustCompile(`(?s)#[^\n]*|"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^\\"\n])*"|'[^'\n]*'`)
	pieces, rng := []string{`"`, `"`, `"""`, `'`, `'''`, `\`, "#", "\n", "a", "é", "["}, rand.New(rand.NewPCG(1, 2))
	mark := func(match string) string { return "<" + match + ">" }
	for range 20_000 {
		var text strings.Builder
		for range rng.IntN(14) {
			text.WriteString(pieces[rng.IntN(len(pieces))])
		}
		if got, want := replaceCommentsAndStrings(text.String(), mark), grammar.ReplaceAllStringFunc(text.String(), mark); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
