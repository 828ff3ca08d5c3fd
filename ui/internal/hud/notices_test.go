package hud

import (
	"image"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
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
	want := func(card world.Card, partner msg.Content, held, now bool) {
		t.Helper()
		if r := recipeForCard(w, hero, card, hero.CardLevel(card)+1); r.result != claymore || r.partner != partner || r.hasPartner != held || r.evolvesNow != now {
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
	if r := recipeForCard(w, hero, gauntlet, 1); r.result != nil {
		t.Errorf("a passive with no weapon to evolve shows %s", r.result.Name)
	}
}

func TestStatusEffectsAreNamed(t *testing.T) {
	w := newFixture(t, 1).world
	hero := &w.Heroes[0]
	hero.Statuses().Put(world.Status{ID: data.Stunned, Amount: fixed.One, Remaining: 1})
	hero.Statuses().Put(world.Status{ID: data.Silenced, Amount: fixed.One, Remaining: 2 * fixed.Second})
	hero.Statuses().Put(world.Status{ID: data.Hexed, Amount: fixed.One / 5, Remaining: 1})
	hero.Stunned, hero.Silenced = true, true
	var names []string
	for _, a := range statusLabels(w, hero) {
		names = append(names, a.name)
	}
	if want := []string{i18n.T("hud.stunned"), i18n.T("hud.silenced", 2), i18n.T("hud.hexed", 20)}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestBossBarShowsBossDefenses(t *testing.T) {
	w := newFixture(t, 1).world
	boss := w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "malachar")})
	for want, fight := range map[string]world.BossFight{
		"":                              {},
		i18n.T("hud.boss_shield", 40):   {Shield: fixed.FromInt(40)},
		i18n.T("hud.boss_warded", 3, 2): {Phylacteries: [data.MaxPhylacteries]world.Phylactery{{ID: 1}, {}, {ID: 3}}},
		i18n.T("hud.boss_resists", ruletext.DamageType(data.OverTime)): {Adapted: true, Resists: data.OverTime},
	} {
		fight.Boss = boss.ID
		w.Run.BossFights[0] = fight
		if got, _ := bossDefenceBanner(w, boss); got.Text != want {
			t.Errorf("got %q, want %q", got.Text, want)
		}
	}
}

func TestEventsGoToTheFeedAndOnlyMajorOnesToTheHeadline(t *testing.T) {
	f := newFixture(t, 2)
	rules, name := f.world.Rules, f.context().seatName(0)
	enemy, weapon := msg.Content(rules.Enemies[0].Name), msg.Content(rules.AutoWeapons[0].Name)
	for kind, want := range map[world.EventKind]struct {
		line     string
		headline bool
	}{
		world.ShieldBroken:     {i18n.T("feed.broke_shield", name, enemy), false},
		world.BossAdapted:      {i18n.T("feed.boss_resists", enemy, ruletext.DamageType(0)), false},
		world.WeaponEvolved:    {i18n.T("feed.evolved", name, weapon), false}, // it has a banner of its own
		world.MinionsRaised:    {i18n.T("feed.skeletons", 0, name), true},
		world.PhylacteryBroken: {i18n.T("feed.broke", name, enemy), true},
		world.BossStaggered:    {"", true}, // the boss's bar says so too
		world.ClearEarned:      {i18n.T("feed.survived"), true},
	} {
		f.hold(headlineDuration)
		f.emit(world.EventKey{Kind: kind})
		line := feedBanner(f.context(), &world.Event{EventKey: world.EventKey{Kind: kind}}).Text
		if line != want.line || f.showsHeadline() != want.headline {
			t.Errorf("event %d: got the line %q and headline %t, want %+v", kind, line, f.showsHeadline(), want)
		}
	}
	f.hold(headlineDuration)
	if f.emit(world.EventKey{Kind: world.MinionsRaised, Seat: 1}); f.showsHeadline() {
		t.Error("a teammate's evolution made a headline")
	}
}

func (f *fixture) showsHeadline() bool { return len(elementOf[*headline](f).queue) > 0 }

func TestHeatmapOmitsPropsAndHiddenEnemies(t *testing.T) {
	w := newFixture(t, 1).world
	w.Enemies = w.Enemies[:0]
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "bat")})
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "urn")})
	w.AddEnemy(world.Enemy{Kind: enemyNamed(w.Rules, "shadow"), Hidden: true})
	m := newOpenMinimap(image.Rect(0, 0, minimapSize, minimapSize), fixed.Vec{}, w.Rules.Camera.MinimapRadius)
	if got := m.enemyDensity(w)[heatCells/2][heatCells/2]; got != 1 {
		t.Errorf("the middle cell counts %d, want the bat alone", got)
	}
}

func TestHeadlineExpires(t *testing.T) {
	f := newFixture(t, 1)
	f.emit(world.EventKey{Kind: world.ClearEarned})
	if f.hold(headlineDuration - fixed.Second); !f.showsHeadline() {
		t.Error("the headline went early")
	}
	if f.hold(fixed.Second); f.showsHeadline() {
		t.Error("the headline stays")
	}
}

func TestHeadlinesTakeTurnsWithTheMostUrgentFirst(t *testing.T) {
	f := newFixture(t, 1)
	h := elementOf[*headline](f)
	expect := func(want msg.ID) {
		t.Helper()
		if len(h.queue) == 0 || i18n.Text(h.queue[0].title) != i18n.T(want) {
			t.Fatalf("got %+v, want %s first", h.queue, want)
		}
	}
	f.emit(world.EventKey{Kind: world.StageEventLost})
	f.emit(world.EventKey{Kind: world.TideWarned}, world.EventKey{Kind: world.FormationSpawned}, world.EventKey{Kind: world.StageEventWon})
	for _, want := range []msg.ID{"water.tide_title", "feed.ring_title", "event.lost"} {
		expect(want)
		f.hold(headlineDuration)
	}
	if f.showsHeadline() {
		t.Errorf("%+v is shown long after it happened", h.queue)
	}

	f.emit(world.EventKey{Kind: world.TideWarned}, world.EventKey{Kind: world.WeakPointBroken}, world.EventKey{Kind: world.BossStaggered})
	expect("feed.staggered_title")
	f.emit(world.EventKey{Kind: world.BossKilled})
	expect("water.tide_title")
}

func TestRescueBannerNamesMostUrgentTeammateAndDirection(t *testing.T) {
	f := newFixture(t, 3)
	w := f.world
	w.Seats[2].Name, _ = world.NewName("Cy")
	w.Heroes[1].State, w.Heroes[1].DownedTimer = world.Downed, 9*fixed.Second
	w.Heroes[2].State, w.Heroes[2].DownedTimer = world.Downed, 4*fixed.Second
	down := func(metres int, direction msg.ID) string {
		return i18n.T("notice.friend_down", "Cy", metres, direction, 4)
	}
	metre := w.Rules.Camera.PixelsPerMetre
	for want, direction := range map[string]fixed.Vec{
		down(12, "notice.north"):     {Y: -12 * metre},
		down(3, "notice.west"):       {X: -3 * metre},
		down(5, "notice.south_east"): {X: 4 * metre, Y: 4 * metre},
	} {
		if w.Heroes[2].Pos = w.Heroes[0].Pos.Add(direction); playerStatusBanner(f.context()).Text != want {
			t.Errorf("got %q, want %q", playerStatusBanner(f.context()).Text, want)
		}
	}
}

func TestTheFeedReportsATeammatesRelicAndBond(t *testing.T) {
	f := newFixture(t, 2)
	ctx, relic := f.context(), f.perkCard(data.Relic).Perk
	expect := func(key world.EventKey, want string) {
		t.Helper()
		if got := feedBanner(ctx, &world.Event{EventKey: key}).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect(world.EventKey{Kind: world.PerkTaken, Seat: 1, Perk: relic}, i18n.T("feed.relic", ctx.seatName(1), f.world.Rules.Perks[relic].Name))
	expect(world.EventKey{Kind: world.PerkTaken, Seat: 1, Perk: f.perkCard(data.Mastery).Perk}, "")
	expect(world.EventKey{Kind: world.BondFormed, Other: 1}, i18n.T("feed.bonded", ctx.seatName(0), ctx.seatName(1)))
}

func TestTheFeedReportsOnlyEachHerosFirstBond(t *testing.T) {
	var feed eventFeed
	for _, bond := range []struct {
		a, b   world.SeatID
		isNews bool
	}{{0, 1, true}, {0, 1, false}, {0, 2, true}, {1, 2, false}} {
		if got := feed.isNews(&world.Event{EventKey: world.EventKey{Kind: world.BondFormed, Seat: bond.a, Other: bond.b}}); got != bond.isNews {
			t.Errorf("%+v was reported: %v", bond, got)
		}
	}
}
