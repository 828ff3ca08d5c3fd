package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// reactionRun has a reaction's enemy well away from two invulnerable heroes, and a bystander beside it.
type reactionRun struct {
	*fixture
	enemy, bystander *world.Enemy
}

func newReactionRun(t *testing.T) *reactionRun {
	t.Helper()
	g := newRun(t, 2, withProbes()...)
	g.Run.Invulnerable = true
	r := &reactionRun{g, g.dummy(0, 300), g.dummy(0, 345)}
	for _, e := range g.dummyRing(8, 75*one) { // so that shards in any direction hit something
		e.Pos = e.Pos.Add(r.enemy.Pos)
	}
	return r
}

// combine has one hero leave the first element, and the first hero add the second.
func (r *reactionRun) combine(first world.SeatID, elements [2]data.Element) {
	r.hitWithRow(first, "poke", elements[0], r.enemy)
	r.hitWithRow(0, "poke", elements[1], r.enemy)
}

var fireAndVenom = [2]data.Element{data.Fire, data.Venom}

var reactionSigns = map[string]struct {
	elements [2]data.Element
	shows    func(*reactionRun) bool
}{
	"shatter":  {[2]data.Element{data.Frost, data.Storm}, func(r *reactionRun) bool { return r.shotCount(0, "shatter-shards") > 1 }},
	"blast":    {fireAndVenom, func(r *reactionRun) bool { return r.hitCount("venom-blast", r.bystander) == 1 }},
	"steam":    {[2]data.Element{data.Fire, data.Frost}, func(r *reactionRun) bool { return !r.enemy.CanAttack() && !r.bystander.CanAttack() }},
	"spread":   {[2]data.Element{data.Storm, data.Venom}, func(r *reactionRun) bool { return r.bystander.Statuses().Has(data.Poisoned) }},
	"overload": {[2]data.Element{data.Fire, data.Storm}, func(r *reactionRun) bool { return r.bystander.Knockback.Y > 20*one }},
	"brittle": {[2]data.Element{data.Frost, data.Venom}, func(r *reactionRun) bool {
		return r.hitEnemy(0, "poke", r.enemy, 10*one) > 10*one && r.hitEnemy(0, "poke", r.bystander, 10*one) > 10*one
	}},
}

func TestEachPairOfElementsHasItsReactionInEitherOrder(t *testing.T) {
	expect(t, "reactions", len(data.BuiltIn().Reactions), len(reactionSigns))
	for key, sign := range reactionSigns {
		a, b := sign.elements[0], sign.elements[1]
		for elements, reacts := range map[[2]data.Element]bool{{a, b}: true, {b, a}: true, {a, a}: false} {
			r := newReactionRun(t)
			r.combine(0, elements)
			r.send()
			expect(t, key+" shows", sign.shows(r), reacts)
			expect(t, key+" was counted", r.Run.Reactions[must(r.Rules.FindReaction(key))] == 1, reacts)
			expect(t, key+" used both elements up", r.enemy.Elements == 0, reacts)
			r.wait(second)
			expect(t, key+" dealt damage", r.Heroes[0].ReactionDamage > 0, reacts)
		}
	}
}

func TestASharedReactionIsStrongerAndBothHeroesGetTheCredit(t *testing.T) {
	own, shared := newReactionRun(t), newReactionRun(t)
	own.combine(0, fireAndVenom)
	shared.combine(1, fireAndVenom)
	bonus := shared.Rules.Hero.Reactions.SharedBonus
	expect(t, "there is a bonus", bonus > 0, true)
	expect(t, "the bystander's damage", missingHP(shared.bystander), missingHP(own.bystander).Mul(one+bonus))

	total := fixed.Num(own.Heroes[0].ReactionDamage).Mul(one + bonus)
	for id := range 2 {
		expectNear(t, "a hero's credit", fixed.Num(shared.Heroes[id].ReactionDamage), total/2, 20)
		expect(t, "a hero's reactions", shared.Heroes[id].RunStats.Reactions, 1)
	}
	expect(t, "the pair", *shared.Run.Pair(1, 0), world.Pair{Reactions: 1, ReactionDamage: int64(total)})
	expect(t, "the pair, after a hero's own", *own.Run.Pair(0, 1), world.Pair{})
}

func TestADisconnectedHeroGetsNoCreditForAnElementThatTheyLeft(t *testing.T) {
	r := newReactionRun(t)
	r.hitWithRow(1, "poke", data.Fire, r.enemy)
	r.send(world.Command{Kind: world.SetSilent, Seat: 1, Value: 1})
	r.hitWithRow(0, "poke", data.Venom, r.enemy)
	expect(t, "the first hero's reaction dealt damage", r.Heroes[0].ReactionDamage > 0, true)
	expect(t, "the teammate's credit", r.Heroes[1].ReactionDamage, 0)
	expect(t, "the pair", *r.Run.Pair(0, 1), world.Pair{})
}

func TestReactionPowerMultipliesAReaction(t *testing.T) {
	plain, strong := newReactionRun(t), newReactionRun(t)
	strong.setStats(0, func(s *data.Stats) { s.ReactionPower *= 3 })
	plain.combine(0, fireAndVenom)
	strong.combine(0, fireAndVenom)
	expect(t, "the bystander's damage", missingHP(strong.bystander), 3*missingHP(plain.bystander))
}

func TestAHeroAndAnEnemyEachWaitBetweenReactionsAndAHerosOwnNeverHoldUpASharedOne(t *testing.T) {
	r := newReactionRun(t)
	_, blast := r.Rules.ReactionOf(data.Fire, data.Venom)
	blast.Cooldown, r.Rules.Hero.Reactions.EnemyCooldown = 2*second, second
	reactsAgain := func(first world.SeatID) bool {
		before := r.eventCount(world.Reacted)
		clear(r.enemy.StatusList[:])
		r.SumEnemyStatuses(r.enemy)
		r.combine(first, fireAndVenom)
		return r.eventCount(world.Reacted) > before
	}
	expect(t, "the first", reactsAgain(0), true)
	expect(t, "a shared one, on the same enemy at once", reactsAgain(1), false)
	r.wait(second)
	expect(t, "the hero's own, too soon", reactsAgain(0), false)
	expect(t, "a shared one", reactsAgain(1), true)
	r.wait(second + 1)
	expect(t, "the hero's own, later", reactsAgain(0), true)
}

// newBondRun has two heroes 200 pixels apart, who hold evolutions that do not fire.
func newBondRun(t *testing.T, elements ...data.Element) *fixture {
	t.Helper()
	g := newRun(t, 2, withProbes()...)
	g.Run.Invulnerable, g.Heroes[1].Pos = true, at(200, 0)
	for id, key := range []string{"big-poke", "dart"} {
		row := g.giveAutoWeaponTo(world.SeatID(id), key)
		g.Heroes[id].AutoWeapons[0].Evolved, g.Heroes[id].AutoWeapons[0].Cooldown = true, minute
		if id < len(elements) {
			row.Element = elements[id]
		}
	}
	return g
}

func TestABondStrikesWhatCrossesItWithBothHeroesElements(t *testing.T) {
	g := newBondRun(t, data.Storm, data.Venom)
	on, off := g.dummy(100, 0), g.dummy(100, 100)
	g.Rules.Hero.Bond.Range, g.autoWeaponRow("bond").Knockback = 300*one, 0
	interval := g.autoWeaponRow("bond").Cooldown
	g.wait(interval)
	pair := g.Run.Pair(0, 1)
	expect(t, "strikes on and off the line", [2]int32{g.hitCount("bond", on), g.hitCount("bond", off)}, [2]int32{2, 0})
	expect(t, "bonds formed, and shared reactions", [2]int32{int32(g.eventCount(world.BondFormed)), pair.Reactions}, [2]int32{1, 1})
	expect(t, "time bonded", pair.BondTicks, interval)
	expect(t, "the pair's damage", fixed.Num(pair.BondDamage), 2*g.autoWeaponRow("bond").Damage)
	expect(t, "each hero's half", [2]int64{g.Heroes[0].BondDamage, g.Heroes[1].BondDamage}, [2]int64{pair.BondDamage / 2, pair.BondDamage / 2})
}

func TestABondFormsWithinItsRangeAndBreaksALittleFartherOut(t *testing.T) {
	g := newBondRun(t)
	bond := &g.Rules.Hero.Bond
	for _, step := range []struct {
		apart  fixed.Num
		bonded bool
	}{{bond.Range + one, false}, {bond.Range, true}, {bond.BreakRange, true}, {bond.BreakRange + one, false}, {bond.Range + one, false}} {
		g.Heroes[1].Pos.X = step.apart
		g.send()
		expect(t, "bonded at "+step.apart.String(), g.Run.Pair(0, 1).IsBonded, step.bonded)
	}
}

func TestABondNeedsTwoHeroesInTheFightWithAnEvolutionEach(t *testing.T) {
	for name, spoil := range map[string]func(*fixture){
		"no evolution": func(g *fixture) { g.Heroes[1].AutoWeapons[0].Evolved = false },
		"down":         func(g *fixture) { g.downHero(1) },
		"disconnected": func(g *fixture) { g.send(world.Command{Kind: world.SetSilent, Seat: 1, Value: 1}) },
		"gone":         func(g *fixture) { g.send(leave(1)) },
	} {
		g := newBondRun(t)
		g.send()
		expect(t, "bonded at first", g.Run.Pair(0, 1).IsBonded, true)
		spoil(g)
		g.send()
		expect(t, "bonded when one is "+name, g.Run.Pair(0, 1).IsBonded, false)
	}
}
