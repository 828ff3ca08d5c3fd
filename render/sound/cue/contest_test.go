package cue

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound"
)

// newContest has seats 0 and 1 against seat 2, if the game type has teams.
func newContest(t *testing.T, key string) *world.World {
	t.Helper()
	rules := data.BuiltIn()
	mode := slices.IndexFunc(rules.Modes, func(m data.Mode) bool { return m.Key == key })
	settings := world.DefaultSettings(rules, data.ModeID(mode))
	w := world.New(rules, settings)
	w.Run.Settings, w.Run.Outcome, w.Seats[2].Team = settings, world.Underway, min(rules.Modes[mode].Teams-1, 1)
	for id := range 3 {
		w.Heroes[id].State = world.Alive
	}
	return w
}

type playlist []Name

func (p *playlist) Play(cue string, _, _ float64) { *p = append(*p, Name(cue)) }

func TestEveryArmHasACueOfItsOwnAndANewOneBorrowsIt(t *testing.T) {
	for _, arm := range data.BuiltIn().Arms {
		own := ofArm(&arm)
		if own != Name("arm/"+arm.Key) || !sound.Has(string(own)) {
			t.Errorf("%s sounds as %q", arm.Key, own)
		}
		if arm.Look = "unheard"; ofArm(&arm) != own {
			t.Errorf("a row like %s sounds as %q", arm.Key, ofArm(&arm))
		}
	}
}

func TestAFightSoundsByOnesPartInIt(t *testing.T) {
	const hit, afar = 20 * fixed.One, 5000 * fixed.One
	for name, c := range map[string]struct {
		kind           world.EventKind
		victim, by     world.SeatID
		shielded, left fixed.Num
		want           playlist
	}{
		"a hit on a foe":        {world.HeroStruck, 2, 0, 0, 0, playlist{hitConfirmed}},
		"a hit on their shield": {world.HeroStruck, 2, 0, hit, hit, playlist{shieldConfirmed}},
		"the end of it":         {world.HeroStruck, 2, 0, hit, 0, playlist{shieldBroke}},
		"a hit on a friend":     {world.HeroStruck, 1, 0, 0, 0, playlist{friendStruck}},
		"one's own rocket":      {world.HeroStruck, 0, 0, 0, 0, playlist{"hurt"}},
		"one's shield holds":    {world.HeroStruck, 0, 2, hit, hit, playlist{blocked}},
		"others' hit":           {world.HeroStruck, 1, 2, 0, 0, nil},
		"a healing hit":         {world.FriendHealed, 1, 0, 0, 0, playlist{"aided"}},
		"a kill":                {world.HeroSlain, 2, 0, 0, 0, playlist{killed}},
		"a betrayal":            {world.HeroSlain, 1, 0, 0, 0, playlist{betrayed}},
		"others' kill":          {world.HeroSlain, 1, 2, 0, 0, nil},
		"a far death":           {world.HeroDied, 2, 0, 0, 0, nil},
		"a foe's ping":          {world.Pinged, 2, 0, 0, 0, nil},
		"a friend's ping":       {world.Pinged, 1, 0, 0, 0, playlist{"ping/here"}},
	} {
		w := newContest(t, "team-slayer")
		w.Heroes[c.victim].Shield = c.left
		var got playlist
		key := world.EventKey{Kind: c.kind, Seat: c.victim, Other: c.by, Ping: world.PingHere}
		Player{&got}.Event(w, Listener{}, &world.Event{EventKey: key, Pos: fixed.Vec{X: afar}, Amount: hit, Reach: c.shielded})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s is heard as %v, want %v", name, got, c.want)
		}
	}
}

func TestAFinishedMatchSoundsByWhoWon(t *testing.T) {
	for winners, want := range map[world.SeatSet]Name{0b011: "sting/victory", 0b100: defeat, 0: draw} {
		w := newContest(t, "team-slayer")
		w.Run.Outcome, w.Run.Winners = world.Finished, winners
		if got := personal(w, 0, &world.Event{EventKey: world.EventKey{Kind: world.RunEnded}}); got != want {
			t.Errorf("winners %03b: %q, want %q", winners, got, want)
		}
	}
}

func TestAWarmUpIsCountedInAndARechargeIsHeardOnce(t *testing.T) {
	var (
		watch Watch
		got   playlist
	)
	w := newContest(t, "slayer")
	for w.Run.WarmUpLeft = 5 * fixed.Second; w.Run.WarmUpLeft > 0; w.Run.WarmUpLeft-- {
		watch.Listen(Player{&got}, w, 0)
	}
	w.Heroes[0].UnhurtFor = w.Rules.Duel.ShieldRests
	for range 3 {
		watch.Listen(Player{&got}, w, 0)
	}
	if want := (playlist{countdown, countdown, countdown, recharge}); !slices.Equal(got, want) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

func TestAContestsMusicRisesWithTheScore(t *testing.T) {
	w := newContest(t, "slayer")
	_, opening := Theme(w)
	w.Run.Scores[1] = w.Run.ScoreLimit / 2
	if theme, halfway := Theme(w); theme != "run" || halfway <= opening || opening <= lull {
		t.Errorf("it opens at %v, and is %s at %v halfway", opening, theme, halfway)
	}
	w.Run.Scores[1] = w.Run.ScoreLimit - 1
	if theme, _ := Theme(w); theme != "boss" {
		t.Errorf("the last point is played to %s", theme)
	}
}
