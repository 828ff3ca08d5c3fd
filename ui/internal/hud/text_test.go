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
	w := newFixture(t, 1).world
	hero := &w.Heroes[0]
	sword := &hero.Weapons()[0]
	_, claymore := w.Rules.EvolutionOf(sword.ID)
	gauntlet := world.Card{Kind: world.PassiveCard, Passive: claymore.EvolvesWith.ID}
	want := func(card world.Card, partner string, held, now bool) {
		t.Helper()
		if r := recipeForCard(w, hero, card); r.result != claymore || r.partner != partner || r.hasPartner != held || r.evolvesNow != now {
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

	*sword = world.WeaponState{}
	if r := recipeForCard(w, hero, gauntlet); r.result != nil {
		t.Errorf("a passive with no weapon to evolve shows %s", r.result.Name)
	}
}

func TestStatusEffectsAreNamed(t *testing.T) {
	w := newFixture(t, 1).world
	hero := &w.Heroes[0]
	hero.StunTimer, hero.SilenceTimer = 1, 2*fixed.Second
	hero.Buffs[world.SlowDebuff].Amount, hero.Buffs[world.SecondSlowDebuff].Amount = fixed.One/10, fixed.One/10
	var names []string
	for _, a := range statusLabels(w, hero) {
		names = append(names, a.name)
	}
	if want := []string{"STUNNED", "SILENCED 2s", "HEXED -20% speed"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestBossBarShowsBossDefenses(t *testing.T) {
	w := newFixture(t, 1).world
	boss := w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "malachar")})
	for want, fight := range map[string]world.BossFight{
		"":                              {},
		"Shield 40":                     {Shield: fixed.FromInt(40)},
		"Warded by 2 of 3 phylacteries": {Phylacteries: [data.MaxPhylacteries]world.Phylactery{{ID: 1}, {}, {ID: 3}}},
		"Resists over-time damage":      {Adapted: true, Resists: data.OverTime},
	} {
		fight.Boss = boss.ID
		if w.Run.BossFights[0] = fight; bossDefenseBanner(w, boss).Text != want {
			t.Errorf("got %q, want %q", bossDefenseBanner(w, boss).Text, want)
		}
	}
}

func TestBossBarEventsGoToFeedButNotHeadline(t *testing.T) {
	for kind, word := range map[world.EventKind]string{world.ShieldBroken: "shield", world.BossAdapted: "resists melee"} {
		f, e := newFixture(t, 2), &world.Event{EventKey: world.EventKey{Kind: kind}}
		if f.showHeadline(e); f.headline.title != "" || !strings.Contains(f.feedBanner(e).Text, word) {
			t.Errorf("event %d has the headline %q and the line %q", kind, f.headline.title, f.feedBanner(e).Text)
		}
	}
}

func TestMajorFightEventsGoToFeedAndHeadline(t *testing.T) {
	for kind, word := range map[world.EventKind]string{
		world.WeaponEvolved: "evolved", world.MinionsRaised: "skeletons", world.PhylacteryBroken: "broke",
		world.BossStaggered: "staggered", world.ClearEarned: "survived",
	} {
		f, e := newFixture(t, 2), &world.Event{EventKey: world.EventKey{Kind: kind}}
		if f.showHeadline(e); f.headline.title == "" || !strings.Contains(f.feedBanner(e).Text, word) {
			t.Errorf("event %d has the headline %q and the line %q", kind, f.headline.title, f.feedBanner(e).Text)
		}
	}
	f := newFixture(t, 2)
	if f.showHeadline(&world.Event{EventKey: world.EventKey{Kind: world.WeaponEvolved, Seat: 1}}); f.headline.title != "" {
		t.Error("a teammate's evolution made a headline")
	}
}

func TestHeatmapOmitsPropsAndHiddenEnemies(t *testing.T) {
	w := newFixture(t, 1).world
	w.Enemies = w.Enemies[:0]
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "bat")})
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "urn")})
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "shadow"), Hidden: true})
	m := minimap{box: image.Rect(0, 0, minimapSize, minimapSize), radius: w.Rules.Camera.MinimapRadius}
	if got := m.enemyDensity(w)[heatCells/2][heatCells/2]; got != 1 {
		t.Errorf("the middle cell counts %d, want the bat alone", got)
	}
}

func TestHeadlineExpires(t *testing.T) {
	f := newFixture(t, 1)
	f.Update([]world.Event{{EventKey: world.EventKey{Kind: world.ClearEarned}}}, &input.State{})
	if f.hold(headlineDuration - fixed.Second); f.headline.remaining <= 0 {
		t.Error("the headline went early")
	}
	if f.hold(fixed.Second); f.headline.remaining > 0 {
		t.Error("the headline stays")
	}
}

func TestRescueBannerNamesMostUrgentTeammateAndDirection(t *testing.T) {
	f := newFixture(t, 3)
	w := f.world
	w.Seats[2].Name, _ = world.NewName("Cy")
	w.Heroes[1].State, w.Heroes[1].DownedTimer = world.Downed, 9*fixed.Second
	w.Heroes[2].State, w.Heroes[2].DownedTimer = world.Downed, 4*fixed.Second
	metre := w.Rules.Camera.PixelsPerMetre
	for want, direction := range map[string]fixed.Vec{
		"Cy is down, 12 m north! 4s left":     {Y: -12 * metre},
		"Cy is down, 3 m west! 4s left":       {X: -3 * metre},
		"Cy is down, 5 m south-east! 4s left": {X: 4 * metre, Y: 4 * metre},
	} {
		if w.Heroes[2].Pos = w.Heroes[0].Pos.Add(direction); f.playerStatusBanner().Text != want {
			t.Errorf("got %q, want %q", f.playerStatusBanner().Text, want)
		}
	}
}
