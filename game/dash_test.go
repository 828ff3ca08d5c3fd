package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// finishDash steps to the end of the first hero's dash.
func (g *fixture) finishDash() {
	for g.Heroes[0].DashTimer > 0 {
		g.send()
	}
}

func TestADashCoversItsReachThroughEnemiesUnharmed(t *testing.T) {
	for _, doubleTime := range []bool{false, true} {
		g := newRun(t, 1)
		g.Run.DoubleTime = doubleTime
		dash := &g.Rules.Hero.Dash
		g.dummy(dash.Reach.Floor()/2, 0)
		g.pressDash()
		g.finishDash()
		expectNear(t, "how far it went, the way that it faced", g.Heroes[0].Pos.X, dash.Reach, one)
		expect(t, "hits taken", g.eventCount(world.HeroHurt), 0)
	}
}

func TestADashGoesTheWayThatThePlayerHoldsWhereverTheyAim(t *testing.T) {
	g := newRun(t, 1)
	g.inputs[0] = world.Input{Buttons: world.Moving | world.Aiming, Move: world.DirectionOf(at(0, -1)), Aim: world.DirectionOf(at(1, 0))}
	g.pressDash()
	g.walk(0, 0, 1) // too late to turn it
	g.finishDash()
	expect(t, "how far it is from the end of a dash upward", distance(g.Heroes[0].Pos, fixed.Vec{Y: -g.Rules.Hero.Dash.Reach}), 0)
}

func TestADashesImmunityIsBrief(t *testing.T) {
	g := newRun(t, 1)
	g.dummy(g.Rules.Hero.Dash.Reach.Floor(), 0)
	g.pressDash()
	dashed := g.Tick
	expect(t, "ticks until the first hit", g.stepUntil(world.HeroHurt).Tick-dashed, g.Rules.Hero.Dash.Immunity)
}

func TestADashRechargesByItsStat(t *testing.T) {
	for _, stat := range []fixed.Num{one, fixed.Half} {
		g := newRun(t, 1)
		g.setStats(0, func(s *data.Stats) { s.DashCooldown = stat })
		g.inputs[0].Buttons = world.Dashing
		first := g.stepUntil(world.HeroDashed)
		expect(t, "ticks between dashes", g.stepUntil(world.HeroDashed).Tick-first.Tick, g.Rules.Hero.Dash.Cooldown.Mul(stat))
	}
}

func TestAHeroWhoIsStunnedDownOrDisconnectedCannotDash(t *testing.T) {
	for name, stop := range map[string]func(*fixture){
		"stunned":      func(g *fixture) { g.grantStatus(&g.Heroes[0], "stunned", one) },
		"down":         func(g *fixture) { g.downHero(0) },
		"disconnected": func(g *fixture) { g.send(world.Command{Kind: world.SetSilent, Value: 1}) },
	} {
		g := newRun(t, 2)
		stop(g)
		g.pressDash()
		expect(t, "the place of a hero who is "+name, g.Heroes[0].Pos, at(0, 0))
	}
}

func TestADashCountsAsInput(t *testing.T) {
	g := newRun(t, 2).withHumans()
	g.wait(second)
	g.pressDash()
	expect(t, "idle ticks", [2]fixed.Ticks{g.Heroes[0].IdleTicks, g.Heroes[1].IdleTicks}, [2]fixed.Ticks{0, second + 1})
}

func TestAGameTypeWithAimedWeaponsKeepsItsOwnDash(t *testing.T) {
	g := newRun(t, 1, edit("modes/survival.toml", "loadout.arms = ['dash']"))
	g.pressDash()
	expect(t, "the heroes' dash, and the aimed one", [2]int{g.eventCount(world.HeroDashed), g.eventCount(world.AimedWeaponUsed)}, [2]int{0, 1})
	expect(t, "immunity", g.Heroes[0].ImmuneTimer, 0)
}

func TestWeaponsAimAtTheNearestThreatUnlessThePlayerSaysOtherwise(t *testing.T) {
	left, up, right := world.DirectionOf(at(-1, 0)), world.DirectionOf(at(0, -1)), world.DirectionOf(at(1, 0))
	for name, c := range map[string]struct {
		buttons world.Buttons
		behind  int32 // how far behind the hero the nearest enemy is
		want    world.Direction
	}{
		"by default":          {0, 80, left},
		"with a far enemy":    {0, 300, left},
		"with none in range":  {0, 2000, right},
		"with the mouse":      {world.Aiming, 80, up},
		"aiming by movement":  {world.AimsByMovement, 80, right},
		"with both overrides": {world.AimsByMovement | world.Aiming, 80, up},
	} {
		for _, weapon := range []string{"poke", "dart"} {
			g := newRun(t, 1, withProbes()...)
			g.autoAim, g.inputs[0] = true, world.Input{Buttons: world.Moving | c.buttons, Move: right, Aim: up}
			g.giveAutoWeapon(weapon)
			g.dummy(-c.behind, 0)
			g.dummy(0, c.behind+30)
			g.spawn("tombstone", 0, 40)
			expect(t, weapon+" "+name, g.stepUntil(world.AutoWeaponFired).Heading, c.want.Angle())
		}
	}
}

func TestAutomaticAimPrefersABossWithinReach(t *testing.T) {
	left, down, right := at(-1, 0).Angle(), at(0, 1).Angle(), at(1, 0).Angle()
	for name, c := range map[string]struct {
		arrange func(g *fixture, boss *world.Enemy)
		want    fixed.Angle
	}{
		"behind a nearer enemy":        {func(*fixture, *world.Enemy) {}, left},
		"out of reach":                 {func(_ *fixture, boss *world.Enemy) { boss.Pos = at(-400, 0) }, down},
		"faded":                        {func(_ *fixture, boss *world.Enemy) { boss.Faded = true }, down},
		"protected by a phylactery":    {func(_ *fixture, boss *world.Enemy) { boss.ProtectedTimer = minute }, down},
		"with an enemy about to touch": {func(g *fixture, _ *world.Enemy) { g.dummy(0, 40) }, down},
		"aiming by movement":           {func(g *fixture, _ *world.Enemy) { g.autoAim = false }, right},
	} {
		g := newRun(t, 1, withProbes()...)
		g.autoAim, g.Run.Invulnerable = true, true
		g.disableAttacks("hollow-king")
		boss := g.summonBoss("hollow-king")
		boss.Pos, boss.Speed = at(-200, 0), 0
		g.giveAutoWeapon("dart").Reach = 250 * one
		g.dummy(0, 90)
		c.arrange(g, boss)
		expect(t, "the aim at a boss "+name, g.stepUntil(world.AutoWeaponFired).Heading, c.want)
	}
}

func TestNoBuildIsImmuneMostOfTheTimeByDashing(t *testing.T) {
	g := newRun(t, 1)
	g.giveAutoWeapon("momentum")
	g.Heroes[0].AutoWeapons[0] = world.WeaponState{ID: must(g.Rules.FindAutoWeapon("temporal-shard")), Level: 1}
	g.givePerk("stolen-seconds")
	g.givePerk("comet-spurs")
	for range 20 {
		g.givePerk("mastery-dash")
	}
	g.inputs[0].Buttons = world.Dashing
	const lasts = 20 * second
	var immune fixed.Ticks
	for range lasts {
		g.Pickups, g.Heroes[0].Pos = g.Pickups[:0], at(0, 0)
		g.hitWithRow(0, "temporal-shard", data.NoElement, withMinimalHP(g.dummy(0, 500)))
		immune += min(g.Heroes[0].ImmuneTimer, 1)
	}
	expectBetween(t, "immune ticks", immune, 1, lasts/2)
}

func TestNoAbilityMovesAHeroAgainstTheDirectionThatThePlayerHolds(t *testing.T) {
	for _, row := range data.BuiltIn().AutoWeapons {
		if row.Kind() != data.AbilityRow {
			continue
		}
		g := newDurableRun(t, 1)
		g.giveAutoWeapon(row.Key)
		h := &g.Heroes[0]
		for _, x := range []int32{-120, -110, -100, -40, 30, 90} {
			g.dummy(x, 0)
		}
		for i := range h.RewindHistory {
			h.RewindHistory[i] = world.RewindPoint{Pos: at(-300, 0), HP: h.HP}
		}
		h.HP /= 4
		for tick := range 2 * second {
			held := 1 - 2*int32(tick/5%2) // it turns round in the middle of any roll or leap
			g.walk(0, held, 0)
			before := h.Pos.X
			if g.send(); (h.Pos.X-before)*fixed.Num(held) < 0 {
				t.Fatalf("%s moved the hero from %v to %v at tick %d", row.Key, before, h.Pos.X, tick)
			}
		}
	}
}

func TestAnAbilityNeverCutsADashShort(t *testing.T) {
	g := newRun(t, 1)
	g.pressDash()
	g.giveAutoWeapon("savage-slam").TriggerRange = 0
	g.finishDash()
	expectNear(t, "how far it went", g.Heroes[0].Pos.X, g.Rules.Hero.Dash.Reach, one)
}
