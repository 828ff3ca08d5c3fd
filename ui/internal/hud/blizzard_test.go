package hud

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/i18n"
)

func TestTheBlizzardNoticeFollowsTheStormAndWhereTheHeroStands(t *testing.T) {
	const second, far = fixed.Second, 900 * fixed.One
	w := newFixture(t, 1).world
	pass, err := w.Rules.FindMap("pass")
	if err != nil {
		t.Fatal(err)
	}
	w.Run.Map, w.Run.Blizzard = pass, world.Blizzard{StartsAt: 5 * second, EndsAt: 20 * second, LitFor: 1}
	for _, c := range []struct {
		clock fixed.Ticks
		x     fixed.Num
		want  string
	}{
		{second, far, i18n.T("blizzard.coming", 4)},
		{second, 0, i18n.T("blizzard.stay", 4)},
		{8 * second, far, i18n.T("blizzard.freezing", 12)},
		{8 * second, 0, i18n.T("blizzard.sheltered", 12)},
		{20 * second, far, ""},
	} {
		w.Run.Clock, w.Heroes[0].Pos = c.clock, fixed.Vec{X: c.x}
		if got := blizzardBanner(w, &w.Heroes[0]).Text; got != c.want {
			t.Errorf("at %v and x = %v: got %q, want %q", c.clock, c.x, got, c.want)
		}
	}
}
