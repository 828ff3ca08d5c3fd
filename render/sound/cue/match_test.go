package cue

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound"
)

// newMatch has seats 0 and 1 against seat 2, if the game type has teams.
func newMatch(t *testing.T, key string) *world.World {
	t.Helper()
	rules := data.BuiltIn()
	mode := slices.IndexFunc(rules.Modes, func(m data.Mode) bool { return m.Key == key })
	settings := world.DefaultSettings(rules, data.ModeID(mode))
	w := world.New(rules, settings)
	w.Run.Settings, w.Run.Outcome, w.Seats[2].Team = settings, world.InProgress, min(rules.Modes[mode].Teams-1, 1)
	for id := range 3 {
		w.Heroes[id].State = world.Alive
	}
	return w
}

type cueRecorder []Name

func (p *cueRecorder) Play(cue string, _, _ float64) { *p = append(*p, Name(cue)) }

func TestAimedWeaponsHaveTheirOwnCueOrAFallback(t *testing.T) {
	for _, weapon := range data.BuiltIn().AimedWeapons {
		own := aimedWeaponCue(&weapon)
		if !sound.HasCue(string(own)) || sound.HasCue("arm/"+weapon.Look) && own != Name("arm/"+weapon.Look) {
			t.Errorf("%s sounds as %q", weapon.Key, own)
		}
		if weapon.Look = "unheard"; aimedWeaponCue(&weapon) != own {
			t.Errorf("a row like %s sounds as %q", weapon.Key, aimedWeaponCue(&weapon))
		}
	}
}

func TestHitCueDependsOnTheListenersRole(t *testing.T) {
	const hit, afar = 20 * fixed.One, 5000 * fixed.One
	for name, c := range map[string]struct {
		kind           world.EventKind
		victim, by     world.SeatID
		shielded, left fixed.Num
		want           cueRecorder
	}{
		"a hit on an opponent":  {world.HeroHitByPlayer, 2, 0, 0, 0, cueRecorder{hitConfirmed}},
		"a hit on their shield": {world.HeroHitByPlayer, 2, 0, hit, hit, cueRecorder{shieldConfirmed}},
		"the end of it":         {world.HeroHitByPlayer, 2, 0, hit, 0, cueRecorder{shieldBroke}},
		"a hit on a friend":     {world.HeroHitByPlayer, 1, 0, 0, 0, cueRecorder{friendlyFire}},
		"one's own rocket":      {world.HeroHitByPlayer, 0, 0, 0, 0, cueRecorder{"hurt"}},
		"one's shield holds":    {world.HeroHitByPlayer, 0, 2, hit, hit, cueRecorder{blocked}},
		"others' hit":           {world.HeroHitByPlayer, 1, 2, 0, 0, nil},
		"a healing hit":         {world.TeammateHealed, 1, 0, 0, 0, cueRecorder{"aided"}},
		"a kill":                {world.HeroKilled, 2, 0, 0, 0, cueRecorder{killConfirmed}},
		"a betrayal":            {world.HeroKilled, 1, 0, 0, 0, cueRecorder{teamKill}},
		"others' kill":          {world.HeroKilled, 1, 2, 0, 0, nil},
		"a far death":           {world.HeroDied, 2, 0, 0, 0, nil},
		"an opponent's ping":    {world.Pinged, 2, 0, 0, 0, nil},
		"a friend's ping":       {world.Pinged, 1, 0, 0, 0, cueRecorder{"ping/here"}},
	} {
		w := newMatch(t, "team-slayer")
		w.Heroes[c.victim].Shield = c.left
		var got cueRecorder
		key := world.EventKey{Kind: c.kind, Seat: c.victim, Other: c.by, Ping: world.PingHere}
		Player{&got}.PlayEvent(w, Listener{}, &world.Event{EventKey: key, Pos: fixed.Vec{X: afar}, Amount: hit, Reach: c.shielded})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s is heard as %v, want %v", name, got, c.want)
		}
	}
}

func TestMatchEndCueDependsOnTheWinner(t *testing.T) {
	for winners, want := range map[world.SeatSet]Name{0b011: "sting/victory", 0b100: defeat, 0: draw} {
		w := newMatch(t, "team-slayer")
		w.Run.Outcome, w.Run.Winners = world.Finished, winners
		if got := firstPersonCue(w, 0, &world.Event{EventKey: world.EventKey{Kind: world.RunEnded}}); got != want {
			t.Errorf("winners %03b: %q, want %q", winners, got, want)
		}
	}
}

func TestWarmUpCountsDownAndRechargePlaysOnce(t *testing.T) {
	var (
		watch StateWatcher
		got   cueRecorder
	)
	w := newMatch(t, "slayer")
	for w.Run.WarmUpTimer = 5 * fixed.Second; w.Run.WarmUpTimer > 0; w.Run.WarmUpTimer-- {
		watch.Update(Player{&got}, w, 0)
	}
	w.Heroes[0].TicksSinceHit = w.Rules.Duel.ShieldRegenDelay
	for range 3 {
		watch.Update(Player{&got}, w, 0)
	}
	if want := (cueRecorder{countdown, countdown, countdown, recharge}); !slices.Equal(got, want) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

func TestMatchMusicIntensityRisesWithTheScore(t *testing.T) {
	w := newMatch(t, "slayer")
	_, opening := MusicFor(w)
	w.Run.Scores[1] = w.Run.ScoreLimit / 2
	if theme, halfway := MusicFor(w); theme != "run" || halfway <= opening || opening <= restIntensity {
		t.Errorf("it opens at %v, and is %s at %v halfway", opening, theme, halfway)
	}
	w.Run.Scores[1] = w.Run.ScoreLimit - 1
	if theme, _ := MusicFor(w); theme != "boss" {
		t.Errorf("the last point is played to %s", theme)
	}
}
