package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/elite"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// newEliteHorde is newHorde with no budget for anything but elites.
func newEliteHorde(t *testing.T, edits ...data.File) *fixture {
	t.Helper()
	return newHorde(t, 1, 0, append(edits, edit("director.toml", "budget = [0, 0, 0]"))...)
}

// skipToElite moves the clock to when the n-th elite is due, counting from 0, and gives the director a second.
func (g *fixture) skipToElite(n int32) {
	g.Run.Clock = g.Rules.Elites.From + fixed.Ticks(n)*g.Rules.Elites.Interval - 1
	g.Run.BossFights = [data.MaxBosses]world.BossFight{}
	g.wait(second)
}

func TestAFullRunHasSixteenElitesFromItsWavesWithEveryAffixAndNoNameTwice(t *testing.T) {
	g := newEliteHorde(t)
	g.Run.StartAt = 20*minute + 1 // so that no boss comes
	g.skipToElite(-1)
	expect(t, "elites before their time", g.Run.Elites.Appeared, 0)
	names, affixes := map[string]bool{}, map[data.AffixID]bool{}
	for n := int32(0); g.Rules.Elites.From+fixed.Ticks(n)*g.Rules.Elites.Interval < 20*minute; n++ {
		g.skipToElite(n)
		for state, e := range g.LivingElites() {
			names[state.GivenName(g.Rules)], affixes[state.Affixes()[0]] = true, true
			if !slices.ContainsFunc(g.CurrentWave().Kinds(), func(kind data.WaveKind) bool { return kind.ID == e.Kind }) {
				t.Errorf("a %s is not of the wave at %v", g.KindOf(e).Key, g.Run.Clock)
			}
		}
		g.Enemies = g.Enemies[:0]
	}
	expectBetween(t, "elites", g.Run.Elites.Appeared, 16, 22)
	expect(t, "names", int32(len(names)), g.Run.Elites.Appeared)
	expect(t, "affixes", len(affixes), len(g.Rules.Affixes))
}

func TestElitesDoNotPileUpAndOneThatWaitedComesWhenThereIsRoom(t *testing.T) {
	g := newEliteHorde(t)
	g.Run.StartAt = 20*minute + 1
	most := g.Rules.Elites.MaxAlive
	for n := range most + 3 {
		g.skipToElite(n)
	}
	expect(t, "elites", g.Run.Elites.Appeared, most)
	g.Enemies = g.Enemies[:0]
	g.wait(second)
	expect(t, "elites once those are gone", g.Run.Elites.Appeared, most+1)
}

func TestAnEliteThatIsDueWaitsForABossToMakeItsEntrance(t *testing.T) {
	g := newEliteHorde(t)
	g.Run.Clock = g.Rules.Elites.From - 2
	g.summonBoss("hollow-king")
	g.wait(second)
	expect(t, "elites as the fight begins", g.Run.Elites.Appeared, 0)
	g.Run.Clock += g.Rules.Elites.AfterBoss
	g.wait(second)
	expect(t, "elites later", g.Run.Elites.Appeared, 1)
}

func TestElitesCanComeInPairsWithTwoAffixesEach(t *testing.T) {
	g := newEliteHorde(t, edit("elites.toml", "count = 2\naffixes = 2"))
	g.skipToElite(0)
	affixes := map[data.AffixID]bool{}
	for state := range g.LivingElites() {
		for _, id := range state.Affixes() {
			affixes[id] = true
		}
	}
	expect(t, "elites and different affixes", [2]int{int(g.LivingEliteCount()), len(affixes)}, [2]int{2, 4})
}

func TestAGameTypeWithNoDirectorHasNoElites(t *testing.T) {
	g := newRun(t, 1)
	g.skipToElite(0)
	expect(t, "elites", g.Run.Elites.Appeared, 0)
}

func TestAnEliteThatIsLeftBehindIsBroughtBackOutOfViewWithItsWounds(t *testing.T) {
	g := newEliteHorde(t)
	e := g.spawnElite(5000, 0, "reflecting")
	e.HP = one
	g.wait(2 * second)
	if !e.Alive() || e.HP != one || !e.Pos.IsWithin(g.Heroes[0].Pos, g.Rules.Elites.Leash) || g.IsInView(&g.Heroes[0], e.Pos, 0) {
		t.Errorf("it is at %v with %v HP", e.Pos, e.HP)
	}
}

func TestAnEliteIsNeverRemovedToMakeRoom(t *testing.T) {
	g := newRun(t, 1)
	e, other := g.spawnElite(900, 0, "reflecting"), g.spawn("shambler", 800, 0)
	enemy.MakeRoomUnderCap(g.World, data.MaxEnemyCap)
	expect(t, "alive", [2]bool{e.Alive(), other.Alive()}, [2]bool{true, false})
}

func TestAnElitesHPDependsOnTheClockAndThePartyButNotOnItsKind(t *testing.T) {
	hp := func(players int, clock fixed.Ticks, kind string) fixed.Num {
		g := newRun(t, players)
		g.Run.Clock = clock
		return elite.Spawn(g.World, must(g.Rules.FindEnemy(kind)), at(400, 0), 0).MaxHP
	}
	rat := hp(1, 5*minute, "swarm-rat")
	expect(t, "a golem's", hp(1, 5*minute, "bone-golem"), rat)
	if later, party := hp(1, 15*minute, "swarm-rat"), hp(4, 5*minute, "swarm-rat"); later <= rat || party <= rat {
		t.Errorf("it has %v HP, %v later, and %v against four", rat, later, party)
	}
}

func TestAnEliteTouchesFromFartherAway(t *testing.T) {
	for _, isElite := range []bool{false, true} {
		g := newDurableRun(t, 1)
		kind := must(g.Rules.FindEnemy("shambler"))
		pos := fixed.Vec{X: g.Rules.Enemies[kind].Radius + g.Rules.Hero.Radius + 3*one}
		if isElite {
			elite.Spawn(g.World, kind, pos, 0, must(g.Rules.FindAffix("reflecting"))).Speed = 0
		} else {
			enemy.Spawn(g.World, kind, pos, 0).Speed = 0
		}
		g.send()
		expect(t, "hurt", g.heroMissingHP(0) > 0, isElite)
	}
}

func TestAnEliteResistsKnockbackStunsAndInstantKills(t *testing.T) {
	g := newRun(t, 1, edit("relics.toml", "[odd]\ntriggers = [{ on = 'hit', do = { kill = true } }]"))
	g.givePerk("odd")
	e, rules := g.spawnElite(300, 0, "commanding"), &g.Rules.Elites
	combat.KnockBack(g.World, e, at(0, 0), 100*one)
	g.inflict(e, data.Frozen, one, 10*second)
	expectNear(t, "knockback", e.Knockback.X, 100*rules.KnockbackShare, one)
	expect(t, "stun", e.Statuses().Get(data.Frozen).Remaining, (10 * second).Mul(rules.StunShare))

	g.hitEnemy(0, "broad-sword", e, one)
	g.dropPickup(data.Rosary, 0, 0, 0)
	g.stepUntil(world.PickupCollected)
	expect(t, "elites", g.LivingEliteCount(), 1)
}

func TestTheWorldRefusesElitesPastItsLimitAndKindsThatCannotBeOne(t *testing.T) {
	g := newRun(t, 1)
	for _, key := range []string{"lich", "hollow-king", "phylactery"} {
		expect(t, key, elite.Spawn(g.World, must(g.Rules.FindEnemy(key)), at(400, 0), 0), nil)
	}
	for range data.MaxElites + 1 {
		elite.Spawn(g.World, must(g.Rules.FindEnemy("bat")), at(400, 0), 0)
	}
	expect(t, "enemies", len(g.Enemies), data.MaxElites)
}

func TestAKilledEliteLeavesOneSmallChestForEachLivingPlayer(t *testing.T) {
	g := newRun(t, 3)
	g.downHero(1)
	g.spawnElite(500, 0, "reflecting").Action = world.Gone
	g.send()
	expect(t, "pickups from one that was only removed", len(g.Pickups), 0)
	g.killEnemy(g.spawnElite(500, 0, "reflecting"))
	g.wait(second)
	var owners []world.SeatSet
	for _, p := range g.Pickups {
		if p.Kind == data.Chest && p.IsSmall {
			owners = append(owners, p.VisibleTo)
		}
	}
	if !slices.Equal(owners, []world.SeatSet{0b001, 0b100}) {
		t.Errorf("the chests are for %b", owners)
	}
}

func TestASmallChestGivesALevelAndAFewCoinsAndNeverStopsASoloRun(t *testing.T) {
	g := newRun(t, 1, edit("pickups.toml", "jackpot_chance = 1")).withHumans()
	h, small := &g.Heroes[0], &g.Rules.Pickups.SmallChest
	g.giveAutoWeapon("broad-sword")
	g.killEnemy(g.spawnElite(0, 0, "reflecting"))
	g.stepUntil(world.ChestOpened)
	expectBetween(t, "levels", int32(h.Weapons()[0].Level)-1, small.Levels[0], small.Levels[1])
	expectBetween(t, "coins", h.Earnings.Chests, small.Coins[0], small.Coins[1])
	if g.IsPaused() || !h.Chest.IsOpen() || h.Offer.PendingRelics > 0 {
		t.Errorf("paused: %v, with the reveal %+v", g.IsPaused(), h.Chest)
	}
	g.wait(small.RevealDuration)
	expect(t, "still shown", h.Chest.IsOpen(), false)
}

func TestANewcomerGetsACardForEachElitesChestThatTheyMissed(t *testing.T) {
	levelsHeld := func(killed int32) (total int) {
		g := newRun(t, 1, edit("hero.toml", "levels.rare_chance = 0\nlevels.epic_chance = 0"))
		g.Run.Elites.Killed = killed
		g.join(player(1))
		for _, weapon := range g.Heroes[1].Weapons() {
			total += int(weapon.Level)
		}
		for _, passive := range g.Heroes[1].Passives {
			total += int(passive.Level)
		}
		return total
	}
	expect(t, "levels gained", levelsHeld(2)-levelsHeld(0), 2)
}
