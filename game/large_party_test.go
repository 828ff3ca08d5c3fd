package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

func TestEachFormulaCarriesOnPastFour(t *testing.T) {
	rules := data.BuiltIn()
	for extra := range int32(data.MaxSeats - 3) {
		party := fixed.FromInt(4 + extra)
		expect(t, "enemy cap", rules.Scaling.MaxEnemies.At(party).Floor(), 550+75*extra)
		expect(t, "coin chance", rules.Economy.CoinChance.At(party), one/50)
		expect(t, "enemy HP", rules.Scaling.HP.At(party), fixed.Num(2950+650*extra))
		expect(t, "enemy damage", rules.Scaling.Damage.At(party), fixed.Num(1300+100*extra))
		expect(t, "budget", rules.Scaling.Budget.At(party), fixed.Num(2500+500*extra))
		expect(t, "boss HP", rules.BossScaling.HP.At(party), fixed.Num(3400+800*extra))
	}
}

func TestEightStartApartAndArePaidInEveryCoOpType(t *testing.T) {
	rules := data.BuiltIn()
	for _, key := range []string{"survival", "horde", "arena", "crystal"} {
		match := must(bot.NewSimulation(rules, world.DefaultSettings(rules, must(rules.FindMode(key))), make([]bot.Player, data.MaxSeats)...))
		w := match.World
		expect(t, key+" heroes", w.LivingSeats(), world.AllSeats)
		for id := range w.LivingSeats().All() {
			h := &w.Heroes[id]
			if other := w.NearestHero(w.LivingSeats()&^id.AsSet(), h.Pos); other.Pos.IsWithin(h.Pos, 2*rules.Hero.Radius) {
				t.Errorf("in %s, seats %d and %d start on each other", key, id, other.Seat)
			}
		}
		expect(t, key+" pays", w.PaysCoins(), true)
	}
}

func TestAWaveForEightTakesNoLongerToArriveThanOneForFour(t *testing.T) {
	rules := data.BuiltIn()
	for _, key := range []string{"arena", "crystal"} {
		arrival := func(players int) (ticks fixed.Ticks) {
			match := must(bot.NewSimulation(rules, world.DefaultSettings(rules, must(rules.FindMode(key))), make([]bot.Player, players)...))
			for wave := &match.World.Run.Wave; wave.Number == 0 || wave.RemainingSpawns > 0; ticks++ {
				match.Step()
			}
			return ticks
		}
		four := arrival(4)
		expectBetween(t, key, arrival(8), four-2*second, four+second)
	}
}

func TestEightHaveTwiceTheRoomOfFourForShotsAndHazards(t *testing.T) {
	for players, want := range map[int]int{1: 1024, 4: 1024, 5: 1280, 8: 2048} {
		g := newRun(t, players)
		for i := range 2 * world.MaxShots {
			g.ResetWorkBudget()
			g.AddShot(world.Shot{Source: world.Source{Owner: world.SeatID(i % players)}})
			g.AddHazard(world.Hazard{})
		}
		expect(t, "shots and hazards", [2]int{len(g.Shots), len(g.Hazards)}, [2]int{want, want})
	}
}

// forEachAttackOnEveryone starts each boss's attacks on "each" player, against eight heroes whom arrange has placed.
func forEachAttackOnEveryone(t *testing.T, arrange func(g *fixture, boss *world.Enemy), check func(g *fixture, attack *data.Attack)) {
	t.Helper()
	for _, attack := range data.BuiltIn().Attacks {
		if attack.Aim == data.AtEach {
			g, boss := newSingleAttackFight(t, "hollow-king", attack.Key, data.MaxSeats)
			arrange(g, boss)
			g.stepUntilAttack(world.EnemyWindupStarted, attack.Key)
			check(g, &attack)
		}
	}
}

// threatsAt counts the hazards that would hit a hero who stood still.
func (g *fixture) threatsAt(pos fixed.Vec) int32 {
	return world.Count(g.Hazards, func(h *world.Hazard) bool {
		path := *h
		if path.Shape == world.Missile {
			path.Shape = world.Lane
		}
		return path.Overlaps(pos, g.Rules.Hero.Radius)
	})
}

func TestEightWhoStandTogetherShareOneCopyOfAnAttack(t *testing.T) {
	huddle := func(g *fixture, _ *world.Enemy) {
		for id := range g.LivingSeats().All() {
			g.Heroes[id].Pos = at(128, 0).Add(fixed.TurnFraction(int32(id), data.MaxSeats).Vec(5 * one))
		}
	}
	forEachAttackOnEveryone(t, huddle, func(g *fixture, attack *data.Attack) {
		if attack.Behaviour != data.Blast {
			expect(t, attack.Key+" hazards", int32(len(g.Hazards)), max(attack.Count, 1))
			return
		}
		expect(t, attack.Key+" circles", int32(len(g.Hazards)), attack.Party.MaxCount)
		expect(t, attack.Key+" circles on the heroes", world.Count(g.Hazards, func(h *world.Hazard) bool { return h.Pos.IsWithin(at(128, 0), 6*one) }), 1)
	})
}

func TestEachOfEightIsThreatenedAndCanGetClearInTime(t *testing.T) {
	const reaction = second / 4
	for seed := range uint32(4) {
		scatter := func(g *fixture, boss *world.Enemy) {
			rng := fixed.NewRNG(uint64(seed), 0, 0, 0)
			for id := range g.LivingSeats().All() {
				g.Heroes[id].Pos = boss.Pos.Add(rng.Angle().Vec(rng.NumBetween(70*one, 330*one)))
			}
		}
		forEachAttackOnEveryone(t, scatter, func(g *fixture, attack *data.Attack) {
			for id := range g.LivingSeats().All() {
				h := &g.Heroes[id]
				leavesGaps := attack.Behaviour == data.Barricade || attack.Behaviour == data.Spikes || attack.Behaviour == data.Cross
				if !leavesGaps && g.threatsAt(h.Pos) == 0 {
					t.Errorf("seed %d: %s leaves out seat %d", seed, attack.Key, id)
				}
				reach := h.Stats.Speed.Mul((attack.Windup - reaction).Seconds())
				if attack.Key == "void-zones" { // twelve that overlap may take a dash, as they do in a party of four
					reach += g.Rules.Hero.Dash.Reach
				}
				if !g.hasSafeSpotWithin(h.Pos, reach) {
					t.Errorf("seed %d: seat %d cannot get clear of %s", seed, id, attack.Key)
				}
			}
		})
	}
}

func (g *fixture) hasSafeSpotWithin(from fixed.Vec, reach fixed.Num) bool {
	const directions, steps = 16, 6
	for i := range int32(directions * (steps + 1)) {
		if g.threatsAt(from.Add(fixed.TurnFraction(i%directions, directions).Vec(reach.MulDiv(i/directions, steps)))) == 0 {
			return true
		}
	}
	return false
}
