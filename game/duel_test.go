package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func friendlyFire(value data.FriendlyFire) func(*world.Settings) {
	return func(s *world.Settings) { s.FriendlyFire = value }
}

func withShields(s *world.Settings) { s.Modifiers.Shields = 30 * one }

func TestWithFriendlyFireOffAShotPassesAFriendForAFoe(t *testing.T) {
	g := newMatch(t, "teams", 4, friendlyFire(data.FriendlyFireOff))
	g.placeHero(1, -400, 100)
	g.press(0, shoot, 1, 0)
	g.wait(second)
	expect(t, "damage to the teammate and the opponent", [2]fixed.Num{g.heroMissingHP(2), g.heroMissingHP(3)}, [2]fixed.Num{0, 20 * one})
}

func TestWithFriendlyFireOnABetrayalIsRecordedAndNotPunished(t *testing.T) {
	g := newMatch(t, "teams", 3)
	g.shootHero(0, 2)
	expect(t, "damage", g.heroMissingHP(2), 20*one)
	g.shootHero(1, 2)
	g.killHero(0, 2)
	counters := &g.Heroes[0].RunStats
	expect(t, "betrayals, kills and score", [3]int32{counters.Betrayals, counters.Kills, counters.Score}, [3]int32{1, 0, 0})
	expect(t, "the teams' scores", g.Run.Scores, [data.MaxSeats]int32{})
	expect(t, "the traitor lives", g.Heroes[0].Alive(), true)
}

func TestFriendlyHealIsFlatAndNeverShieldOrPastTheMaximum(t *testing.T) {
	g := newMatch(t, "teams", 3, friendlyFire(data.FriendlyFireHeals), withShields, func(s *world.Settings) { s.Modifiers.Damage = 3 * one })
	friend := &g.Heroes[2]
	friend.HP, friend.Shield, friend.TicksSinceHit = friend.HP-14*one, 0, 0
	g.shootHero(0, 2)
	expect(t, "damage after one hit", g.heroMissingHP(2), 4*one)
	g.shootHero(0, 2)
	expect(t, "damage and shield after two", [2]fixed.Num{g.heroMissingHP(2), friend.Shield}, [2]fixed.Num{})
	expect(t, "healing done", g.Heroes[0].RunStats.Healing, 14)
	expect(t, "cues", [2]int{g.eventCount(world.TeammateHealed), g.eventCount(world.HeroHitByPlayer)}, [2]int{2, 0})
	g.shootHero(0, 1)
	expect(t, "damage to an opponent", g.heroMissingHP(1), 30*one)
}

func TestAKillGoesToTheLastHitAndAssistsToOtherRecentOnes(t *testing.T) {
	g := newMatch(t, "melee", 4)
	g.shootHero(3, 1)
	g.wait(g.Rules.Duel.AssistWindow)
	g.shootHero(2, 1)
	g.shootHero(0, 1)
	g.killHero(0, 1)
	killer := &g.Heroes[0].RunStats
	expect(t, "the killer's kills, assists and count of the victim", [3]int32{killer.Kills, killer.Assists, killer.KillsBySeat[1]},
		[3]int32{1, 0, 1})
	expect(t, "scores", g.Run.Scores, [data.MaxSeats]int32{10, 0, 1, 0})
	expect(t, "deaths", g.Heroes[1].RunStats.Downs, 1)
}

func TestTwoHitsInOneTickAreOneKill(t *testing.T) {
	g := newMatch(t, "melee", 3)
	g.Heroes[1].HP = one
	g.inputs[2] = world.Input{Buttons: shoot | world.Aiming, Aim: world.DirectionOf(at(-1, 0))}
	g.press(0, shoot, 1, 0)
	g.stepUntil(world.HeroDied)
	expect(t, "kills", g.Run.Kills, 1)
}

func TestYourOwnBlastIsASelfKillWhateverTheFriendlyFire(t *testing.T) {
	for value := range data.FriendlyFire(len(data.FriendlyFireNames)) {
		g := newMatch(t, "teams", 2, friendlyFire(value))
		g.giveAimedWeapon(0, "cannon")
		g.placeHero(1, 200, 0)
		g.Heroes[0].HP = one
		g.press(0, shoot, -1, 0)
		g.stepUntil(world.HeroDied)
		counters := &g.Heroes[0].RunStats
		expect(t, "self-kills, kills and betrayals", [3]int32{counters.SelfKills, counters.Kills, counters.Betrayals}, [3]int32{1, 0, 0})
		expect(t, "scores", g.Run.Scores, [data.MaxSeats]int32{-5})
	}
}

func TestAShieldTakesHitsFirstAndComesBackAfterADelay(t *testing.T) {
	g := newMatch(t, "teams", 2, withShields)
	g.shootHero(0, 1)
	g.shootHero(0, 1)
	g.wait(g.Rules.Duel.ShieldRegenDelay - 2)
	expect(t, "shield and damage", [2]fixed.Num{g.Heroes[1].Shield, g.heroMissingHP(1)}, [2]fixed.Num{0, 10 * one})
	g.wait(second.Div(g.Rules.Duel.ShieldRefill) + second)
	expect(t, "after a rest", [2]fixed.Num{g.Heroes[1].Shield, g.heroMissingHP(1)}, [2]fixed.Num{30 * one, 10 * one})
}

func TestEachAimedWeaponHasItsOwnCooldown(t *testing.T) {
	g := newMatch(t, "teams", 2)
	h := &g.Heroes[0]
	g.press(0, heal, 0, 1)
	expect(t, "a heal at full HP costs", h.Cooldowns[data.HealSlot], 0)
	h.HP -= 50 * one
	g.inputs[0] = world.Input{Buttons: dash | shoot | heal | world.Aiming, Aim: world.DirectionOf(at(0, 1))}
	g.wait(second)
	expect(t, "uses", g.eventCount(world.AimedWeaponUsed), 4)
	expect(t, "cooldowns", h.Cooldowns, [data.AimedWeaponSlots]fixed.Ticks{2*second + 1, 1, 9*second + 1})
	expect(t, "damage and the dash's length", [2]int32{g.heroMissingHP(0).Floor(), distance(h.Pos, at(-400, 0))}, [2]int32{20, 150})
}

func TestAPickupReplacesTheShotUntilItsAmmoIsSpentAndComesBack(t *testing.T) {
	g := newMatch(t, "teams", 2)
	g.Heroes[0].Pos = g.TileMap().PickupSpots[0].Pos
	g.send()
	g.placeHero(0, 100, 0)
	for _, want := range []string{"cannon", "cannon", "dart"} {
		g.inputs[0].Buttons = shoot
		expect(t, "the aimed weapon", g.Rules.AimedWeapons[g.stepUntil(world.AimedWeaponUsed).AimedWeapon].Key, want)
	}
	expect(t, "it is back early", g.IsPickupSpotReady(0), false)
	g.wait(3 * second)
	expect(t, "it is back", g.IsPickupSpotReady(0), true)
}

func TestEachModifierAppliesToEveryHero(t *testing.T) {
	plain := newMatch(t, "teams", 2).Heroes[0].Stats
	g := newMatch(t, "teams", 2, func(s *world.Settings) {
		s.Modifiers = data.Modifiers{Damage: 2 * one, Speed: 3 * one, HP: 4 * one, Cooldowns: fixed.Half, InfiniteAmmo: true}
	})
	h := &g.Heroes[0]
	g.shootHero(0, 1)
	expect(t, "damage", g.heroMissingHP(1), 40*one)
	expect(t, "HP", h.HP, 4*plain.MaxHP)
	expect(t, "the cooldown", h.CooldownTotals[data.ShootSlot], second/4)
	expect(t, "the stride", g.MoveSpeedPerTick(h), (3 * plain.Speed).PerTick())
	g.giveAimedWeapon(0, "dart")
	g.shootHero(0, 1)
	expect(t, "ammo", h.Ammo, 100)
}

func TestOneHitKillsThroughAShieldAndWithAClassWeapon(t *testing.T) {
	g := newMatch(t, "patrols", 2, withShields, friendlyFire(data.FriendlyFireOn), func(s *world.Settings) { s.Modifiers.OneHitKills = true })
	g.shootHero(0, 1)
	expect(t, "the hero", g.Heroes[1].State, world.Dead)
	g.giveAutoWeapon("broad-sword")
	e := g.dummy(-370, 0)
	g.stepUntil(world.EnemyHit)
	expect(t, "the enemy lives", e.Alive(), false)
}

func TestSlayerOpensEveryClassIgnoresUpgradesAndPaysNothing(t *testing.T) {
	for _, mode := range []string{"slayer", "team-slayer"} {
		g := newMatchLobby(t, mode, 2)
		g.Seats[1].Class = 1
		for i := range g.Rules.Upgrades {
			g.Seats[1].UpgradeLevels[i] = 1
		}
		g.start()
		g.Heroes[1].Earnings.Survival = 100
		expect(t, "stats", g.Heroes[1].Stats, g.Heroes[0].Stats)
		expect(t, "coins", g.Payout(&g.Heroes[1]), 0)
		expect(t, "every class is open", g.Settings.UnlocksAllClasses(g.Rules), true)
	}
}
