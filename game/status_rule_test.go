package game_test

import (
	"fmt"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func newStatusRun(t *testing.T) *probeRun {
	t.Helper()
	var many string
	for i := range 9 {
		many += fmt.Sprintf("many-%d = {}\n", i)
	}
	return newProbeRun(t, append(withProbes("bonus.luck = 1"), edit("statuses.toml", many+`
mighty = { duration = 1, stacks = 2, bonus = { might = 0.5 }, scale = { area = 1 }, changes = [{ add = { damage = 2 } }] }
primed = { attack_damage = 1 }`)), 0)
}

func TestStatusesStackToTheirLimitAndAWeakerOneChangesNothing(t *testing.T) {
	type application struct{ amount, seconds int32 }
	for _, c := range []struct {
		status string
		given  []application
		want   application
	}{
		{"token", []application{{1, 5}, {1, 3}}, application{2, 3}},
		{"token", []application{{1, 5}, {1, 5}, {1, 5}, {1, 9}}, application{3, 9}},
		{"token", []application{{4, 5}, {1, 9}}, application{4, 5}},
		{"sore", []application{{2, 5}, {2, 3}}, application{2, 5}},
		{"sore", []application{{2, 5}, {3, 1}}, application{3, 1}},
		{"sore", []application{{2, 5}, {1, 9}}, application{2, 5}},
	} {
		p := newStatusRun(t)
		for _, a := range c.given {
			p.inflict(p.enemy, p.statusID(c.status), fixed.FromInt(a.amount), fixed.Ticks(a.seconds)*second)
		}
		got := p.enemy.Statuses().Get(p.statusID(c.status))
		expect(t, fmt.Sprint(c.status, c.given), application{got.Amount.Floor(), int32(got.Remaining / second)}, c.want)
	}
}

func TestAFullListOfStatusesLosesTheOneThatWouldEndFirst(t *testing.T) {
	p := newStatusRun(t)
	for i, seconds := range []fixed.Ticks{9, 8, 2, 7, 6, 5, 4, 3, 1} {
		p.inflict(p.enemy, p.statusID(fmt.Sprint("many-", i)), one, seconds*second)
	}
	for i := range 9 {
		expect(t, fmt.Sprint("it has status ", i), p.enemy.Statuses().Has(p.statusID(fmt.Sprint("many-", i))), i != 2)
	}
}

func TestAHerosStatusChangesStatsAndWeaponsUntilItEnds(t *testing.T) {
	p := newStatusRun(t)
	describe := func() string {
		return fmt.Sprint(p.hero.Stats.Might, p.hero.Stats.Area, p.ChangedWeaponOf(p.hero, 0, must(p.Rules.FindAutoWeapon("poke"))).Damage)
	}
	for _, want := range []string{"1.5 2 12", "2 3 12", "2 3 12"} {
		p.grantStatus(p.hero, "mighty", one)
		expect(t, "might, area and damage", describe(), want)
	}
	p.wait(second)
	expect(t, "afterwards", describe(), "1 1 10")
}

func TestAnAttackSpendsAStatusThatBoostsIt(t *testing.T) {
	p := newStatusRun(t)
	p.grantStatus(p.hero, "primed", one)
	for _, want := range []fixed.Num{20 * one, 30 * one} {
		p.giveAutoWeapon("poke")
		p.send()
		expect(t, "damage so far", missingHP(p.enemy), want)
	}
}

func TestDurationScalesDamageOverTimeDownToATick(t *testing.T) {
	for stat, want := range map[fixed.Num]fixed.Ticks{2 * one: 4 * second, 0: 1} {
		p := newStatusRun(t)
		p.setStats(0, func(s *data.Stats) { s.Duration = stat })
		combat.Inflict(p.World, p.enemy, combat.Application{ID: p.statusID("sore"), Amount: one}, false)
		expect(t, "its duration", p.enemy.StatusList[0].Remaining, want)
	}
}

func TestCriticalHitsComeByTheStatAndMultiplyDamage(t *testing.T) {
	const hits = 400
	p := newStatusRun(t)
	p.setStats(0, func(s *data.Stats) { s.Crit, s.CritDamage = 250, 3*one })
	for range hits {
		p.enemy.HP = p.enemy.MaxHP
		p.poke()
	}
	crits := 0
	for _, event := range p.events {
		if want := 10 * one; event.Kind == world.EnemyHit {
			if event.IsCritical {
				crits, want = crits+1, 30*one
			}
			expect(t, "a hit's damage", event.Amount, want)
		}
	}
	expectBetween(t, "critical hits", crits, hits/4-30, hits/4+30)
}

func TestAWeaponAddsItsOwnChanceOfACriticalHitAndDamageOverTimeHasNone(t *testing.T) {
	p := newStatusRun(t)
	p.giveAutoWeapon("poke").Crit = one
	p.send()
	expect(t, "the weapon's damage", missingHP(p.enemy), (10 * one).Mul(p.hero.Stats.CritDamage))
	p.setStats(0, func(s *data.Stats) { s.Crit = one })
	p.inflict(p.enemy, p.statusID("sore"), 3*one, 0)
	expect(t, "the status's damage", p.stepUntil(world.EnemyHitByStatus).Amount, 3*one)
}
