package hud

import (
	"image"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

func enemyNamed(rules *data.Rules, key string) data.EnemyID {
	return data.EnemyID(slices.IndexFunc(rules.Enemies, func(e data.Enemy) bool { return e.Key == key }))
}

func TestCardsNameTheEvolutionThatTheyLeadTo(t *testing.T) {
	w := newTable(t, 1).world
	hero := &w.Heroes[0]
	sword := &hero.Weapons()[0]
	_, claymore := w.Rules.EvolutionOf(sword.ID)
	gauntlet := world.Card{Kind: world.PassiveCard, Passive: claymore.With.ID}
	want := func(card world.Card, partner string, held, now bool) {
		t.Helper()
		if r := recipeOf(w, hero, card); r.into != claymore || r.partner != partner || r.held != held || r.now != now {
			t.Errorf("got %+v, want %s, held %v, now %v", r, partner, held, now)
		}
	}
	want(sword.Card(), "Gauntlet", false, false)
	want(gauntlet, "Broad Sword", true, false)
	sword.Level = w.Rules.Hero.Levels.WeaponMax
	want(gauntlet, "Broad Sword", true, true)
	sword.Level--
	hero.Passives[0] = world.Passive{ID: gauntlet.Passive, Level: 1}
	want(sword.Card(), "Gauntlet", true, true)

	*sword = world.Power{}
	if r := recipeOf(w, hero, gauntlet); r.into != nil {
		t.Errorf("a passive with no weapon to evolve shows %s", r.into.Name)
	}
}

func TestAilmentsAreNamed(t *testing.T) {
	w := newTable(t, 1).world
	hero := &w.Heroes[0]
	hero.StunFor, hero.SilencedFor = 1, 2*fixed.Second
	hero.Buffs[world.Hex].Amount, hero.Buffs[world.SecondHex].Amount = fixed.One/10, fixed.One/10
	var names []string
	for _, a := range ailments(w, hero) {
		names = append(names, a.name)
	}
	if want := []string{"STUNNED", "SILENCED 2s", "HEXED -20% speed"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestTheBossBarSaysWhatGuardsTheBoss(t *testing.T) {
	w := newTable(t, 1).world
	boss := w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "malachar")})
	for want, fight := range map[string]world.Fight{
		"":                              {},
		"Shield 40":                     {Shield: fixed.Whole(40)},
		"Warded by 2 of 3 phylacteries": {Wards: [data.MaxWards]world.Ward{{ID: 1}, {}, {ID: 3}}},
		"Resists over-time damage":      {Adapted: true, Resists: data.OverTime},
	} {
		fight.Boss = boss.ID
		if w.Run.Fights[0] = fight; guardOf(w, boss).Text != want {
			t.Errorf("got %q, want %q", guardOf(w, boss).Text, want)
		}
	}
}

func TestWhatTheBossBarShowsReachesOnlyTheFeed(t *testing.T) {
	for kind, word := range map[world.EventKind]string{world.ShieldBroken: "shield", world.BossAdapted: "resists melee"} {
		tb, e := newTable(t, 2), &world.Event{EventKey: world.EventKey{Kind: kind}}
		if tb.proclaim(e); tb.headline.title != "" || !strings.Contains(tb.describe(e).Text, word) {
			t.Errorf("event %d has the headline %q and the line %q", kind, tb.headline.title, tb.describe(e).Text)
		}
	}
}

func TestTurnsOfAFightReachTheFeedAndTheHeadline(t *testing.T) {
	for kind, word := range map[world.EventKind]string{
		world.Evolved: "evolved", world.MinionsRaised: "skeletons", world.WardBroken: "broke",
		world.BossStaggered: "staggered", world.ClearEarned: "survived",
	} {
		tb, e := newTable(t, 2), &world.Event{EventKey: world.EventKey{Kind: kind}}
		if tb.proclaim(e); tb.headline.title == "" || !strings.Contains(tb.describe(e).Text, word) {
			t.Errorf("event %d has the headline %q and the line %q", kind, tb.headline.title, tb.describe(e).Text)
		}
	}
	tb := newTable(t, 2)
	if tb.proclaim(&world.Event{EventKey: world.EventKey{Kind: world.Evolved, Seat: 1}}); tb.headline.title != "" {
		t.Error("a teammate's evolution made a headline")
	}
}

func TestHeatLeavesOutPropsAndWhatLurks(t *testing.T) {
	w := newTable(t, 1).world
	w.Enemies = w.Enemies[:0]
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "bat")})
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "urn")})
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "shadow"), Unseen: true})
	m := minimap{box: image.Rect(0, 0, minimapSize, minimapSize), radius: w.Rules.Camera.MinimapRadius}
	if got := m.heat(w)[heatCells/2][heatCells/2]; got != 1 {
		t.Errorf("the middle cell counts %d, want the bat alone", got)
	}
}

func TestAHeadlineGoes(t *testing.T) {
	tb := newTable(t, 1)
	tb.Update([]world.Event{{EventKey: world.EventKey{Kind: world.ClearEarned}}}, &input.State{})
	if tb.hold(headlineLasts - fixed.Second); tb.headline.left <= 0 {
		t.Error("the headline went early")
	}
	if tb.hold(fixed.Second); tb.headline.left > 0 {
		t.Error("the headline stays")
	}
}

func TestTheCallNamesTheFriendWithTheLeastTimeAndTheWayToThem(t *testing.T) {
	tb := newTable(t, 3)
	w := tb.world
	w.Seats[2].Name, _ = world.NewName("Cy")
	w.Heroes[1].State, w.Heroes[1].DownedFor = world.Downed, 9*fixed.Second
	w.Heroes[2].State, w.Heroes[2].DownedFor = world.Downed, 4*fixed.Second
	metre := w.Rules.Camera.PixelsPerMetre
	for want, way := range map[string]fixed.Vec{
		"Cy is down, 12 m north! 4s left":     {Y: -12 * metre},
		"Cy is down, 3 m west! 4s left":       {X: -3 * metre},
		"Cy is down, 5 m south-east! 4s left": {X: 4 * metre, Y: 4 * metre},
	} {
		if w.Heroes[2].Pos = w.Heroes[0].Pos.Add(way); tb.plight().Text != want {
			t.Errorf("got %q, want %q", tb.plight().Text, want)
		}
	}
}
