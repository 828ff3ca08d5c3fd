package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/elite"
	"altair/game/world"
)

// spawnElite adds an elite shambler that stands still and whose touch is harmless, and lets its first triggers run.
func (g *fixture) spawnElite(x, y int32, affixes ...string) *world.Enemy {
	var ids []data.AffixID
	for _, key := range affixes {
		ids = append(ids, must(g.Rules.FindAffix(key)))
	}
	g.enemyRow("shambler").Damage = 0
	e := elite.Spawn(g.World, must(g.Rules.FindEnemy("shambler")), at(x, y), 0, ids...)
	e.Speed = 0
	g.send()
	return e
}

func (g *fixture) affixTrigger(key string, i int) *data.AffixTrigger {
	return &g.Rules.Affixes[must(g.Rules.FindAffix(key))].Triggers[i]
}

// newAffixRun has an affix called odd with the given triggers.
func newAffixRun(t *testing.T, players int, triggers string) *fixture {
	t.Helper()
	return newRun(t, players, steadyDamage, edit("affixes.toml", "[odd]\ntriggers = ["+triggers+"]"))
}

func TestAShieldedEliteTakesLessDamageUntilAHeroComesNear(t *testing.T) {
	g := newDurableRun(t, 2)
	near, far := g.affixTrigger("shielded", 0).If.Near.Floor(), g.affixTrigger("shielded", 1).If.Alone.Floor()
	e := g.spawnElite(-far-10, 0, "shielded")
	hit := func() fixed.Num {
		g.wait(second / 4)
		return g.hitEnemy(0, "broad-sword", e, 10*one)
	}
	shielded := hit()
	expectBetween(t, "damage through the shield", shielded, 1, 5*one)
	g.Heroes[1].Pos = e.Pos.Add(at(0, near-10))
	expect(t, "damage from afar, with a friend inside the ring", hit(), 10*one)
	g.Heroes[1].Pos = at(0, 50)
	expect(t, "damage once the friend has left", hit(), shielded)
}

func TestASplittingEliteShedsCopiesOnceWhenWoundedAndAgainAtDeath(t *testing.T) {
	g := newDurableRun(t, 1)
	wounded, death := g.affixTrigger("splitting", 0), g.affixTrigger("splitting", 1)
	e := g.spawnElite(400, 0, "splitting")
	maxHP := e.MaxHP
	for i, share := range []fixed.Num{one / 100, one - wounded.If.HPUnder, one / 100} {
		g.hitEnemy(0, "broad-sword", e, maxHP.Mul(share))
		g.send()
		expect(t, "copies", g.HordeCount()-1, min(int32(i), 1)*wounded.Do.Split)
	}
	g.killEnemy(e)
	g.stepUntil(world.EliteKilled)
	expect(t, "copies after its death", g.HordeCount(), wounded.Do.Split+death.Do.Split)
	last := &g.Enemies[len(g.Enemies)-1]
	expect(t, "a copy's HP", last.MaxHP, maxHP.Mul(death.Do.HPShare))
	expect(t, "a copy is an elite", last.IsElite(), false)
	expect(t, "a new copy can attack", last.CanAttack(), false)
}

func TestAWintryEliteLeavesFrostThatSlowsWhoeverCrossesIt(t *testing.T) {
	g := newDurableRun(t, 1)
	speed := g.Heroes[0].Stats.Speed
	g.spawnElite(400, 0, "frost-trail").Speed = one
	g.wait(3 * second)
	expect(t, "speed off the trail", g.Heroes[0].Stats.Speed, speed)
	g.Heroes[0].Pos = at(370, 0)
	g.wait(2)
	expectBetween(t, "speed on the trail", g.Heroes[0].Stats.Speed, speed/2, speed-1)
}

func TestABlinkingEliteAppearsBesideItsTargetAndWarnsOfItsSlash(t *testing.T) {
	for _, dodges := range []bool{false, true} {
		g := newDurableRun(t, 1)
		e := g.spawnElite(500, 0, "blinking")
		g.stepUntil(world.EnemyBlinked)
		expectBetween(t, "distance", distance(e.Pos, g.Heroes[0].Pos), 60, g.attackRow("elite-slash").Reach.Floor())
		g.stepUntilAttack(world.EnemyWindupStarted, "elite-slash")
		expect(t, "damage before the slash", g.heroMissingHP(0), 0)
		if away := g.Heroes[0].Pos.Sub(e.Pos); dodges {
			g.walk(0, away.X.Floor(), away.Y.Floor())
		}
		g.wait(2 * second)
		expect(t, "unhurt", g.heroMissingHP(0) == 0, dodges)
	}
}

func TestACommandingEliteStrengthensTheHordeNearItUntilItDies(t *testing.T) {
	g := newDurableRun(t, 1)
	call := g.affixTrigger("commanding", 0)
	near, far := g.dummy(400, 100), g.dummy(400, call.Do.Radius.Floor()+100)
	e := g.spawnElite(400, 0, "commanding")
	if near.Strength <= 0 || g.hitEnemy(0, "broad-sword", near, 10*one) >= 10*one || far.Strength != 0 || e.Strength != 0 {
		t.Errorf("strength is %v near it, %v far from it and %v for itself", near.Strength, far.Strength, e.Strength)
	}
	g.killEnemy(e)
	g.wait(2 * call.Every)
	expect(t, "strength after its death", near.Strength, 0)
}

func TestAnExplosiveEliteScattersBombsAndItsLastBlastCanBeOutrun(t *testing.T) {
	for _, runs := range []bool{false, true} {
		g := newDurableRun(t, 1)
		e := g.spawnElite(300, 0, "explosive")
		expect(t, "bombs", int32(len(g.hazardsOf("elite-bombs"))), g.attackRow("elite-bombs").Count)
		g.Hazards, e.Pos = g.Hazards[:0], at(50, 0)
		g.killEnemy(e)
		g.stepUntil(world.EliteKilled)
		g.wait(second / 2) // to react
		if runs {
			g.walk(0, -1, 0)
		}
		g.wait(g.attackRow("elite-detonation").Windup)
		expect(t, "unhurt", g.heroMissingHP(0) == 0, runs)
	}
}

func TestAVampiricEliteHealsOnlyWhenItHurtsAHero(t *testing.T) {
	for _, dodges := range []bool{false, true} {
		g := newDurableRun(t, 1)
		e := g.spawnElite(200, 0, "vampiric")
		e.HP = e.MaxHP / 2
		want := e.HP + e.MaxHP.Mul(g.affixTrigger("vampiric", 0).Do.HealShare)
		if dodges {
			want = e.HP
			g.walk(0, 0, 1)
		}
		g.wait(2 * second)
		expect(t, "HP", e.HP, want)
		expect(t, "unhurt", g.heroMissingHP(0) == 0, dodges)
	}
}

func TestAReflectingEliteShootsAtWhoeverHurtsItAndTheShotsCanBeDodged(t *testing.T) {
	for _, dodges := range []bool{false, true} {
		g := newDurableRun(t, 2)
		g.Heroes[0].Pos, g.Heroes[1].Pos = at(-300, 0), at(300, 0)
		e := g.spawnElite(0, 0, "reflecting")
		g.wait(second)
		expect(t, "shots while it is left alone", len(g.Hazards), 0)
		for range 5 {
			g.hitEnemy(1, "broad-sword", e, one)
			g.send()
		}
		expect(t, "shots for five quick hits", int32(len(g.Hazards)), g.attackRow("elite-shards").Count)
		if dodges {
			g.walk(1, 0, 1)
		}
		g.wait(3 * second)
		expect(t, "the attacker is unhurt", g.heroMissingHP(1) == 0, dodges)
		expect(t, "damage to its target", g.heroMissingHP(0), 0)
	}
}

func TestAnEliteRunsBothOfItsAffixes(t *testing.T) {
	g := newDurableRun(t, 1)
	e := g.spawnElite(400, 0, "frost-trail", "shielded")
	if len(g.hazardsOf("elite-frost")) == 0 || e.Vulnerability >= 0 {
		t.Errorf("it has left %d hazards, and its vulnerability is %v", len(g.Hazards), e.Vulnerability)
	}
}

func TestAnAffixsTriggersKeepToTheirEventsAndTimes(t *testing.T) {
	for trigger, want := range map[string][2]int{
		"on = 'spawn'":                                      {1, 1},
		"on = 'timer', every = 1":                           {10, 10},
		"on = 'timer', every = 1, once = true":              {1, 1},
		"on = 'timer', every = 1, cooldown = 5":             {2, 2},
		"on = 'timer', every = 0.1, chance = 0.5":           {30, 70},
		"on = 'timer', every = 1, if = { hp_over = 0.9 }":   {10, 10},
		"on = 'timer', every = 1, if = { hp_over = 1 }":     {0, 0},
		"on = 'timer', every = 1, if = { hp_under = 0.9 }":  {0, 0},
		"on = 'timer', every = 1, if = { has = 'marked' }":  {0, 0},
		"on = 'timer', every = 1, if = { lacks = 'frost' }": {10, 10},
		"on = 'hurt'": {0, 0},
		"on = 'hit'":  {0, 0},
	} {
		g := newAffixRun(t, 1, "{ "+trigger+", do = { heal_share = 0.1 } }")
		g.spawnElite(400, 0, "odd")
		g.wait(10*second - 1)
		expectBetween(t, trigger, g.eventCount(world.AffixTriggered), want[0], want[1])
	}
}

func TestAnAffixInflictsAStatusOnTheHeroThatItHits(t *testing.T) {
	g := newAffixRun(t, 2, "{ on = 'hit', do = { inflict = 'silenced', for = 3 } }")
	combat.DamageHero(g.World, &g.Heroes[1], g.spawnElite(400, 0, "odd"), one)
	g.wait(3*second - 2)
	expect(t, "silenced", [2]bool{g.Heroes[0].Silenced, g.Heroes[1].Silenced}, [2]bool{false, true})
}

func TestAnAffixsAttackWaitsUntilTheEliteCanAttack(t *testing.T) {
	g := newDurableRun(t, 1)
	e := g.spawnElite(900, 0, "vampiric")
	combat.StunEnemy(g.World, e, second)
	e.Pos = at(200, 0)
	g.wait(second - 1)
	expect(t, "hazards while it is stunned", len(g.Hazards), 0)
	g.wait(2)
	expect(t, "hazards once it is not", len(g.Hazards), 1)
}

func TestEveryAttackOfAnAffixGivesTimeToReact(t *testing.T) {
	rules := data.BuiltIn()
	for _, affix := range rules.Affixes {
		isSudden := func(t data.AffixTrigger) bool {
			return t.Do.Attack.Key != "" && rules.Attacks[t.Do.Attack.ID].Windup < second/2
		}
		if slices.ContainsFunc(affix.Triggers, isSudden) {
			t.Errorf("%s has an attack with less than half a second of warning", affix.Key)
		}
	}
}

func TestEveryKindOfEliteUsesAnAffixsAttackAndIsNeverStuckInIt(t *testing.T) {
	for id, kind := range data.BuiltIn().Enemies {
		if kind.Weight == 0 || !kind.CanBeElite() {
			continue
		}
		t.Run(kind.Key, func(t *testing.T) {
			g := newDurableRun(t, 1)
			body := elite.Spawn(g.World, data.EnemyID(id), at(250, 0), 0, must(g.Rules.FindAffix("vampiric"))).ID
			g.stepUntilAttack(world.EnemyAttacked, "elite-siphon")
			windingUp := fixed.Ticks(0)
			for range 2 * g.affixTrigger("vampiric", 1).Every {
				g.send()
				e := g.Enemy(body)
				if windingUp++; e.Action != world.WindingUp {
					windingUp = 0
				}
				if windingUp > g.Rules.Attacks[e.Attack].Windup+1 || e.Action == world.WindingUp && g.IsAirborne(e) {
					t.Fatalf("it is stuck in a wind-up, or in the air, at %v", g.Run.Clock)
				}
			}
		})
	}
}
