package i18n

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/text/language"

	"altair/data/fixed"
	"altair/data/msg"
)

const sample = `
coins = { one = "One coin", other = "%d coins" }
fell = { one = "once", "=2" = "twice", other = "%d times" }
gave = "%[2]s got %[1]s."
speed = "x%v for %s"
share = "%d%% done"
failed = "It failed: %s"
full = "The lobby is full."
`

func loadSample(text string, tag language.Tag, translate func(string) string) (*catalogue, error) {
	return load(fstest.MapFS{"locale/en/test.toml": {Data: []byte(text)}}, tag, translate)
}

func TestMessagesAreFormatted(t *testing.T) {
	c, err := loadSample(sample, language.English, strings.Clone)
	if err != nil {
		t.Fatal(err)
	}
	for want, m := range map[string]msg.Message{
		"":                              {},
		"One coin":                      msg.New("test.coins", int32(1)),
		"twice":                         msg.New("test.fell", int64(2)),
		"12 times":                      msg.New("test.fell", 12),
		"0 coins":                       msg.New("test.coins", uint8(0)),
		"1,234,567 coins":               msg.New("test.coins", 1234567),
		"x1.25 for 1:00":                msg.New("test.speed", fixed.One+fixed.One/4, fixed.Minute),
		"50% done":                      msg.New("test.share", 50),
		"Ann got 2 coins.":              msg.New("test.gave", msg.New("test.coins", 2), "Ann"),
		"%d ${x} got test.full.":        msg.New("test.gave", "test.full", "%d ${x}"), // a player's text stays text
		"It failed: The lobby is full.": msg.New("test.failed", msg.ID("test.full")),
		"It failed: permission denied":  msg.New("test.failed", fs.ErrPermission),
	} {
		if got := c.format(m.ID, m.Args); got != want {
			t.Errorf("%v gave %q, want %q", m, got, want)
		}
	}
	if got := c.formatError(fmt.Errorf("--code: %w", msg.New("test.coins", 3))); got != "--code: 3 coins" {
		t.Errorf("a wrapped message gave %q", got)
	}
}

func TestNumbersFollowTheLanguage(t *testing.T) {
	c, err := loadSample(sample, language.German, strings.Clone)
	if err != nil {
		t.Fatal(err)
	}
	if got := c.format("test.gave", []any{msg.New("test.coins", 1234), fixed.One / 2}); !strings.Contains(got, "1.234") {
		t.Errorf("German thousands gave %q", got)
	}
	if got := c.format("test.speed", []any{fixed.One / 2, ""}); got != "x0,5 for " {
		t.Errorf("a German fraction gave %q", got)
	}
}

func TestAMalformedMessageIsRefusedWithItsFile(t *testing.T) {
	for _, text := range []string{`a = 3`, `a = ""`, `a = { one = "x", few = "y", other = "z" }`, `a = `} {
		if _, err := loadSample(text, language.English, strings.Clone); err == nil || !strings.Contains(err.Error(), "test.toml") {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func TestAMessageMatchesItsIDAndItsCause(t *testing.T) {
	err := fmt.Errorf("saving: %w", msg.New("test.failed", fs.ErrPermission))
	if !errors.Is(err, msg.ID("test.failed")) || !errors.Is(err, fs.ErrPermission) || errors.Is(err, msg.ID("test.full")) {
		t.Errorf("errors.Is misjudges %v", err)
	}
}

func TestListsAreJoined(t *testing.T) {
	for want, got := range map[string]string{
		"": And(), "a": And("a"), "a or b": Or("a", "b"), "a, b, c and d": And("a", "b", "c", "d"), "A. B.": Sentences("", "A.", "", "B."),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePseudoLanguageIsAccentedAndLongerAndKeepsItsPlaceholders(t *testing.T) {
	const text = "Spend your coins on upgrades that last"
	got := pseudoTranslate(text)
	if want := (len(text)*140 + 50) / 100; utf8.RuneCountInString(got) != want || HasPlainLetters(got) {
		t.Errorf("got %q, want %d accented characters", got, want)
	}
	c, err := loadSample(sample, language.MustParse(pseudoTag), pseudoTranslate)
	if err != nil {
		t.Fatal(err)
	}
	got = c.format("test.gave", []any{msg.Content("Sword"), "Ann"})
	if rest, named := strings.CutPrefix(got, "Ann "); !named || HasPlainLetters(rest) {
		t.Errorf("got %q, want only the player's name left as it was", got)
	}
	if got := c.format("test.share", []any{50}); !strings.HasPrefix(got, "50% ") || HasPlainLetters(got) {
		t.Errorf("a percent sign gave %q", got)
	}
}

func TestOnlyKnownLanguagesCanBeChosen(t *testing.T) {
	t.Cleanup(func() { chosen.Store(nil) })
	if err := SetLanguage("xx"); err == nil || IsPseudo() {
		t.Errorf("an unknown tag gave %v", err)
	}
	if err := SetLanguage("en-xa"); err != nil || HasPlainLetters(T("common.back")) || English("common.back") != "Back" {
		t.Errorf("the pseudo-language gave %v, %q and %q", err, T("common.back"), English("common.back"))
	}
}

func BenchmarkT(b *testing.B) {
	for b.Loop() {
		T("common.coins", 1234)
	}
}
