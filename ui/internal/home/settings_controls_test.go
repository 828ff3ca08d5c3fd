package home

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/ui/internal/input"
)

func TestBadControlIsNamedAndTheOthersApply(t *testing.T) {
	want := input.DefaultBindings()
	want[input.Skip].Key = input.Key(ebiten.KeyK)
	for bad, named := range map[string]string{
		"pign = 'P'":      "keys.pign: there is no such setting (did you mean keys.ping?)",
		"ping = P":        "keys.ping: it should be a name in quotes",
		"ping = 'Banana'": `keys.ping: "Banana" is not a key`,
		"ping = 'PadA'":   "keys.ping: PadA belongs under [buttons]",
		"ping = 'Escape'": "keys.ping: Escape is kept for another use",
		"ping = 'R'":      "keys.ping: R is also bound to reroll",
	} {
		got, errs := parseSettings("[keys]\n" + bad + "\nskip = 'K'")
		if got.Bindings != want || len(errs) != 1 || !strings.HasPrefix(errs.Error(), "line 2: "+named) {
			t.Errorf("%s: got %v", bad, errs)
		}
	}
}

func TestWhateverThePlayerRebindsReadsBack(t *testing.T) {
	dice, settings := rand.New(rand.NewPCG(1, 2)), DefaultSettings()
	text := rewriteSettings("", settings.encode(), settings.encode())
	for range 50 {
		before, from, to := settings.encode(), bindingSlots[dice.IntN(len(bindingSlots))], bindingSlots[dice.IntN(len(bindingSlots))]
		if settings.Bindings.Rebind(to.Action, *from.controlIn(&settings.Bindings)) != nil {
			continue
		}
		text = rewriteSettings(text, before, settings.encode())
		if got, errs := parseSettings(text); got.Bindings != settings.Bindings || errs != nil {
			t.Fatalf("%v, from:\n%s", errs, text)
		}
	}
}

func TestFileThatWouldNotReadBackIsLeftAlone(t *testing.T) {
	for _, text := range []string{"keys = { ping = 'P' }", "keys = { ping = 'P', skip = 'K' }"} {
		folder := folderWith(t, settingsFile, text)
		err := folder.changeSettings(func(s *Settings) { s.Bindings[input.Ping].Key = input.Key(ebiten.KeyO) })
		if !errors.Is(err, errLayout) || readFile(t, folder.path(settingsFile)) != text {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
