package config

import (
	"errors"
	"math/rand/v2"
	"testing"

	"altair/ui/internal/action"
)

func TestBadControlIsNamedAndTheOthersApply(t *testing.T) {
	want := action.DefaultBindings()
	want[action.Skip].Key = "K"
	for bad, named := range map[string]string{
		"pign = 'P'":      "keys.pign config.mistyped(keys.ping)",
		"ping = P":        "keys.ping config.want_control",
		"ping = 'Banana'": "keys.ping config.want_control",
		"ping = 'PadA'":   "keys.ping config.wrong_table(PadA buttons)",
		"ping = 'Escape'": "keys.ping config.reserved_control(Escape)",
		"ping = 'R'":      "keys.ping config.shared_control(R reroll)",
	} {
		got, errs := parse("[keys]\n" + bad + "\nskip = 'K'")
		if got.Bindings != want || len(errs) != 1 || errs[0].message().Error() != "config.at_key(2 "+named+")" {
			t.Errorf("%s: got %v", bad, errs)
		}
	}
}

func TestWhateverThePlayerRebindsReadsBack(t *testing.T) {
	rng, settings := rand.New(rand.NewPCG(1, 2)), Defaults()
	text := applyChanges("", settings.encodeValues())
	for range 50 {
		before, from, to := settings.encodeValues(), action.Slots[rng.IntN(len(action.Slots))], action.Slots[rng.IntN(len(action.Slots))]
		if settings.Bindings.Rebind(to.Action, *settings.Bindings.At(from)) != nil {
			continue
		}
		text = applyChanges(text, settings.encodeValues().changedFrom(before))
		if got, errs := parse(text); got.Bindings != settings.Bindings || errs != nil {
			t.Fatalf("%v, from:\n%s", errs, text)
		}
	}
}

func TestFileThatWouldNotReadBackIsLeftAlone(t *testing.T) {
	for _, text := range []string{"keys = { ping = 'P' }", "keys = { ping = 'P', skip = 'K' }"} {
		file := fileWith(t, text)
		err := file.Update(func(s *Settings) { s.Bindings[action.Ping].Key = "O" })
		if !errors.Is(err, errLayout) || readFile(t, string(file)) != text {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestRebindingTheDefaultControlsOfAnUnlistedTalkActionIsNoError(t *testing.T) {
	if _, errs := parse("[keys]\nping = 'T'\n[buttons]\nnext_teammate = 'PadLS'\n"); errs != nil {
		t.Error(errs)
	}
}
