package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func leave(id world.SeatID) world.Command { return world.Command{Kind: world.Leave, Seat: id} }

func TestOnlyTheLeaderStartsAndOnlyOnceAllAreReady(t *testing.T) {
	g := newLobby(t, 2)
	g.send(world.Command{Kind: world.StartRun})
	expect(t, "begun with a guest not ready", g.InRun(), false)
	g.send(world.Command{Kind: world.SetReady, Seat: 1, Value: 1}, world.Command{Kind: world.StartRun, Seat: 1})
	expect(t, "begun by a guest", g.InRun(), false)
	g.send(world.Command{Kind: world.StartRun})
	expect(t, "heroes", g.LivingSeats().Count(), 2)
}

func TestALobbyCanStartByItself(t *testing.T) {
	g := newLobby(t, 2)
	g.Settings.AutoStartPlayers = 2
	for id, begun := range []bool{false, true} {
		g.send(world.Command{Kind: world.SetReady, Seat: world.SeatID(id), Value: 1})
		expect(t, "begun", g.InRun(), begun)
	}
}

func TestOnlyTheLeaderConfiguresAndOnlyWhatCanRun(t *testing.T) {
	for _, try := range []struct {
		by           world.SeatID
		asks, result uint8
	}{{0, 3, 3}, {1, 3, 4}, {0, 2, 4}, {0, 8, 8}, {0, 9, 4}} {
		g := newLobby(t, 3)
		settings := g.Settings
		settings.MaxPlayers = try.asks
		g.send(world.Command{Kind: world.Configure, Seat: try.by, Settings: settings})
		expect(t, "max players", g.Settings.MaxPlayers, try.result)
	}
}

func TestEachClassBringsItsStatsWeaponAndAbilities(t *testing.T) {
	for key, want := range map[string][3]string{
		"knight":        {"broad-sword", "shield-wall", "rally-cry"},
		"arcanist":      {"arcane-bolt", "mana-surge", "arcane-nova"},
		"ranger":        {"iron-shortbow", "evasion-roll", "hunters-mark"},
		"plague-doctor": {"toxic-flask", "miasma-trail", "pandemic"},
		"berserker":     {"war-axe", "blood-rage", "savage-slam"},
		"necromancer":   {"soul-siphon", "raise-dead", "army-of-darkness"},
		"chronomancer":  {"temporal-shard", "time-dilation", "temporal-rewind"},
		"hemomancer":    {"crimson-whip", "sanguine-feast", "blood-nova"},
	} {
		g := newLobby(t, 1)
		class := must(g.Rules.FindClass(key))
		g.send(world.Command{Kind: world.SetClass, Value: uint8(class)}, world.Command{Kind: world.SetClass, Value: 99})
		g.start()
		h, base, bonus := &g.Heroes[0], &g.Rules.Hero.BaseStats, &g.Rules.Classes[class].Bonus
		expect(t, key, [2]fixed.Num{h.HP, h.Stats.Speed}, [2]fixed.Num{base.MaxHP + bonus.MaxHP, base.Speed + bonus.Speed})
		g.levelUp(9)
		keyOf := func(held world.WeaponState) string { return g.Rules.AutoWeapons[held.ID].Key }
		expect(t, key, [3]string{keyOf(h.AutoWeapons[0]), keyOf(h.Abilities()[0]), keyOf(h.Abilities()[1])}, want)
	}
}

func TestAFullLobbyOrAnImpossibleUpgradeGetsNoSeat(t *testing.T) {
	expect(t, "seats for five", newLobby(t, 5).OccupiedSeats().Count(), 4)
	g, cheat := newLobby(t, 1), player(1)
	cheat.UpgradeLevels[0] = 6
	g.join(cheat)
	expect(t, "seats", g.OccupiedSeats().Count(), 1)
}

func TestTheNextRunHasANewSeedAndNewUpgrades(t *testing.T) {
	g, shopper := newRun(t, 2), player(1)
	seed := g.Run.Seed
	g.Heroes[1].HP = 0
	g.downHero(0)
	g.send(leave(1), world.Command{Kind: world.LeaveResults})
	expect(t, "screen", g.PhaseOf(0), world.InLobby)
	shopper.UpgradeLevels[0] = 5
	g.join(shopper)
	g.start()
	expect(t, "seed", g.Run.Seed, seed+1)
	expect(t, "a Knight with Max HP 5", g.Heroes[1].HP, g.Heroes[0].HP.Mul(one+5*g.Rules.Upgrades[0].PerLevel.MaxHPFactor))
}

func TestEightSeatsFormEvenTeamsThatReviveOnlyTheirOwn(t *testing.T) {
	g := newMatch(t, "teams", 9, respawning(data.RespawnOnRescue))
	expect(t, "heroes", g.LivingSeats().Count(), data.MaxSeats)
	expect(t, "the first team", g.TeamSeats(0), 0b01010101)
	g.placeHero(0, -100, 150)
	g.placeHero(1, -100, 150)
	g.downHero(0)
	g.wait(4 * second)
	expect(t, "beside a rival", g.Heroes[0].State, world.Downed)
	g.placeHero(6, -100, 150)
	expect(t, "the rescuer", g.stepUntil(world.HeroRevived).Other, 6)
}

func TestTeamsAreReassignedForAnotherGameType(t *testing.T) {
	g := newLobby(t, 4, yard...)
	for _, choice := range []struct {
		mode string
		team world.SeatSet
	}{{"teams", 0b0101}, {"survival", 0b1111}} {
		g.send(world.Command{Kind: world.Configure, Settings: world.DefaultSettings(g.Rules, must(g.Rules.FindMode(choice.mode)))})
		expect(t, choice.mode, g.TeamSeats(0), choice.team)
	}
}

func TestTheNewHostLeadsAndIsShieldedIfCutOff(t *testing.T) {
	g := newRun(t, 3)
	g.dummy(200, 0)
	g.send(world.Command{Kind: world.TakeOver, Machine: player(2).Key, Value: 1})
	began := g.Tick
	expect(t, "leads", g.IsLeader(2), true)
	expect(t, "first hurt after", g.stepUntil(world.HeroHurt).Tick-began, 5*second)
}
