package game_test

import (
	"fmt"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/bot"
	"altair/game/world"
)

// newPass is a run with durable heroes on the pass, with no blizzard. Its terrain is plain snow, but for a band of six rows across each
// chunk, which repeat the given tiles.
func newPass(t *testing.T, band string) *fixture {
	t.Helper()
	rows := func(tiles string, count int) string {
		return strings.Repeat(fmt.Sprintf("'%s',", strings.Repeat(tiles, terrain.ChunkSize/len(tiles))), count)
	}
	if len(band) == terrain.ChunkSize { // so that the seed's mirroring changes nothing
		mirrored := []byte(band)
		for i := range terrain.ChunkSize / 2 {
			mirrored[i] = band[terrain.ChunkSize-1-i]
		}
		band = string(mirrored)
	}
	chunks := fmt.Sprintf("[terrain]\nlayout = ['a']\noutside = ''\nchunks = [{ grid = [%s] }]", rows(".", 5)+rows(band, 6)+rows(".", 5))
	g := newRun(t, 1, steadyDamage, edit("stages/pass.toml", "blizzard.lasts = 0\n"+chunks))
	g.Run.Map = must(g.Rules.FindMap("pass"))
	for id := range g.LivingSeats().All() {
		g.Heroes[id].HP = 10_000 * one
		g.setStats(id, func(s *data.Stats) { s.MaxHP = 10_000 * one })
	}
	return g
}

// newBlizzard is a run on the real pass, a tick before its first warning.
func newBlizzard(t *testing.T, players int) (*fixture, *data.Blizzard) {
	t.Helper()
	g := newRun(t, players)
	g.Run.Map = must(g.Rules.FindMap("pass"))
	g.Run.Clock, g.Run.Blizzard = g.Stage().Blizzard.From-1, world.Blizzard{}
	return g, &g.Stage().Blizzard
}

func (g *fixture) shelterOf(id world.SeatID) world.Shelter {
	g.t.Helper()
	shelter, isLit := g.NearestShelter(g.Heroes[id].Pos)
	if !isLit {
		g.t.Fatal("no shelter is lit")
	}
	return shelter
}

func TestAHeroSlidesOnIceButStopsDeadOnSnow(t *testing.T) {
	for floor, want := range map[string][2]int32{"~": {30, 120}, ".": {0, 0}} {
		g := newPass(t, floor)
		g.walk(0, 1, 0)
		g.wait(second)
		released := g.Heroes[0].Pos
		g.inputs[0] = world.Input{}
		g.wait(second)
		expectBetween(t, "the slide on "+floor, distance(g.Heroes[0].Pos, released), want[0], want[1])
		expect(t, "the velocity at the end", g.Heroes[0].Vel, fixed.Vec{})
	}
}

func TestADashOnIceObeysAtOnce(t *testing.T) {
	g := newPass(t, "~")
	g.walk(0, 1, 0)
	g.wait(second)
	from, dash := g.Heroes[0].Pos, g.Rules.Hero.Dash
	g.walk(0, -1, 0)
	g.inputs[0].Buttons |= world.Dashing
	g.wait(fixed.TravelTime(dash.Reach, dash.Speed))
	expectNear(t, "the way back", from.X-g.Heroes[0].Pos.X, dash.Reach, 2*one)
}

func TestKnockbackCarriesFartherOnIce(t *testing.T) {
	for _, floor := range []string{"~", "."} {
		g := newPass(t, floor)
		e := g.dummy(100, 0)
		e.Knockback = at(40, 0)
		g.wait(2 * second)
		extra := g.TileAt(terrain.CellOf(e.Pos)).ExtraKnockback
		expect(t, "the tile adds knockback", extra > 0, floor == "~")
		expectNear(t, "the distance on "+floor, e.Pos.X-100*one, (40 * one).Mul(one+extra), 4*one)
	}
}

func TestADriftSlowsAHero(t *testing.T) {
	g := newPass(t, ",")
	g.walk(0, 1, 0)
	g.wait(second)
	expectBetween(t, "a second's walk", g.Heroes[0].Pos.X, one, g.Heroes[0].Stats.Speed*9/10)
}

func TestABlizzardSparesTheShelteredAndABeginnerSurvivesItOnce(t *testing.T) {
	g, rules := newBlizzard(t, 2)
	g.stepUntil(world.BlizzardWarned)
	g.Heroes[0].Pos = g.shelterOf(0).Pos.Add(at(0, 48))
	g.wait(rules.Warning - 1)
	expect(t, "the damage during the warning", g.heroMissingHP(1), 0)
	g.wait(rules.Duration / 2)
	early, maxHP := g.heroMissingHP(1), g.Heroes[1].Stats.MaxHP
	expect(t, "the hero outside is slower", g.Heroes[1].Stats.Speed < g.Heroes[0].Stats.Speed, true)
	g.wait(rules.Duration/2 + 2*second)
	expectNear(t, "the damage outside", g.heroMissingHP(1), maxHP.Mul(rules.Cold), one)
	expectBetween(t, "the damage of the first half", early, one, g.heroMissingHP(1)/3)
	expect(t, "the hero outside lives", g.Heroes[1].Alive(), true)
	expect(t, "the damage inside", g.heroMissingHP(0), 0)
	expect(t, "the speed afterwards", g.Heroes[1].Stats.Speed, g.Heroes[0].Stats.Speed)
}

func TestEachBlizzardLightsANewBrazierInReachOfEveryHero(t *testing.T) {
	g, rules := newBlizzard(t, 3)
	g.Heroes[2].Pos = at(-20_000, 0)
	for seed := range uint64(40) {
		var last fixed.Vec
		g.Run.Seed, g.Run.Blizzard = seed, world.Blizzard{}
		g.Heroes[0].Pos = g.NearestFreePos(at(int32(seed)*97, int32(seed%3)*900-900))
		for range 3 {
			g.Run.Clock, g.Run.Blizzard.EndsAt, g.Run.Blizzard.NextWarning = rules.From-1, 0, 0
			g.send()
			for id := range g.LivingSeats().All() {
				shelter := g.shelterOf(id)
				expect(t, "it is a brazier", g.TileAt(terrain.CellOf(shelter.Pos)).Shelter, true)
				walk := fixed.TravelTime(shelter.Pos.Sub(g.Heroes[id].Pos).Len()-shelter.Radius, g.Heroes[id].Stats.Speed)
				expectBetween(t, "the walk there", walk, 0, rules.Warning/2)
			}
			expect(t, "it is a new one", g.Run.Blizzard.Shelters[0] != last, true)
			last = g.Run.Blizzard.Shelters[0]
			g.Heroes[0].Pos = g.NearestFreePos(last)
		}
	}
}

func TestAHeroWhoArrivesInABlizzardGetsAShelterAndTimeToReachIt(t *testing.T) {
	g, rules := newBlizzard(t, 2)
	g.Heroes[1].Away = true
	g.stepUntil(world.BlizzardGusted)
	g.Heroes[1].Away, g.Heroes[1].Pos = false, g.NearestFreePos(at(20_000, 0))
	g.wait(rules.Warning - 1)
	expect(t, "the newcomer's damage", g.heroMissingHP(1), 0)
	expectBetween(t, "the distance to their shelter", g.shelterOf(1).Pos.Sub(g.Heroes[1].Pos).Len(), 0, rules.Reach)
}

func TestNoBlizzardComesJustBeforeABossOrDuringItsFight(t *testing.T) {
	g, rules := newBlizzard(t, 1)
	g.Run.Clock = g.Stage().BossSchedule()[0].At - rules.Warning - rules.Duration
	g.wait(2 * second)
	expect(t, "a storm is due before a boss", g.IsBlizzardDue(), false)

	g.Run.Clock = rules.From
	g.stepUntil(world.BlizzardGusted)
	g.disableAttacks("hrimgar")
	g.summonBoss("hrimgar")
	g.wait(rules.Calm + rules.Duration + second)
	expect(t, "warnings", g.eventCount(world.BlizzardWarned), 1)
	expect(t, "the damage", g.heroMissingHP(0), 0)
}

func TestABotReachesTheBrazierInTime(t *testing.T) {
	g, rules := newBlizzard(t, 1)
	player := bot.Bot{Skill: bot.Novice}
	for range rules.Warning + rules.Duration {
		g.inputs[0] = player.NextInput(g.World, 0)
		g.send()
	}
	expect(t, "gusts came", g.eventCount(world.BlizzardGusted) > 0, true)
	expect(t, "the damage", g.heroMissingHP(0), 0)
}
