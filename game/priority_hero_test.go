package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

func TestPriorityTwoPlayersClaimOneCoin(t *testing.T) {
	for x, want := range map[int32][2]int32{49: {1, 0}, 50: {1, 0}, 51: {0, 1}} {
		g := newRun(t, 2)
		for id := range world.SeatID(2) {
			g.setStats(id, func(s *data.Stats) { s.PickupRange = 90 * one })
		}
		g.Rules.Pickups.CoinValue = 1
		g.dropPickup(data.Coin, 0, x, 0)
		g.wait(second)
		expect(t, "coins", [2]int32{g.Heroes[0].Earnings.Collected, g.Heroes[1].Earnings.Collected}, want)
	}
}

func TestPriorityDropInAtNineteenMinutes(t *testing.T) {
	for class, row := range data.BuiltIn().Classes {
		g, newcomer := newRun(t, 3), player(3)
		g.Run.Clock, g.Run.DropIn, newcomer.Class = 19*minute, world.DropInAnyTime, data.ClassID(class)
		g.Heroes[0].Level, g.Heroes[1].Level, g.Heroes[2].Level, g.Run.Seed = 38, 40, 42, uint64(class)
		g.Heroes[0].Pos, newcomer.Bot = at(700, 700), true // so that no card stops the clock
		g.withoutRarity()
		g.join(newcomer)
		h, arrived := &g.Heroes[3], g.Tick
		expect(t, "place", h.Pos, g.Heroes[0].Pos)
		expect(t, "level", h.Level, 38)
		expect(t, row.Key+"'s cards", g.cardsTaken(h), 38)
		expectBetween(t, row.Key+"'s own weapon", int(h.AutoWeapons[0].Level), 6, 8)
		expect(t, row.Key+"'s second ability", h.Abilities()[1].Level, 1)

		h.AutoWeapons, h.Perks, g.Heroes[0].Pos = [len(h.AutoWeapons)]world.WeaponState{}, [len(h.Perks)]world.Perk{}, at(0, 0)
		clear(h.StatusList[:])
		g.Shots = g.Shots[:0] // what the newcomer fired on arrival could hold the dummy off
		g.setStats(3, func(s *data.Stats) { s.Armor, s.DamageTaken = 0, one })
		base := g.KindOf(g.dummy(700, 700)).Damage.Mul(g.Rules.Director.DamageAt(19*minute, g.Mode()))
		hurt := g.stepUntil(world.HeroHurt)
		expect(t, "shielded for", hurt.Tick-arrived, 3*second)
		expect(t, "hit as hard as the rest", hurt.Amount >= base.Mul(1200), true)

		g.Enemies = g.Enemies[:0]
		g.stepUntil(world.ClearEarned)
		expect(t, "survival coins, for one minute", h.Earnings.Survival, 4)
	}
}

func TestPriorityAllPlayersDownedAtOnce(t *testing.T) {
	g := newRun(t, 4)
	g.wait(15 * second)
	for id := range g.LivingSeats().All() {
		g.Heroes[id].Pos = at(0, 0)
	}
	g.downHero(0)
	g.wait(3*second - 2) // the rescue would end on the tick on which the rescuers fall
	g.Heroes[1].HP, g.Heroes[2].HP = 0, 0
	g.downHero(3)
	expect(t, "outcome", g.Run.Outcome, world.Wiped)
	g.wait(second)
	expect(t, "rescues and endings", [2]int{g.eventCount(world.HeroRevived), g.eventCount(world.RunEnded)}, [2]int{0, 1})
	for id := range g.OccupiedSeats().All() {
		expect(t, "screen", g.PhaseOf(id), world.AtResults)
		expect(t, "coins kept, with no bonus", g.Payout(&g.Heroes[id]), 1)
	}

	g = newRun(t, 2)
	g.Heroes[1].HP = 0
	g.setStats(1, func(s *data.Stats) { s.Revivals = one })
	g.downHero(0)
	expect(t, "outcome when one has a Revival charge", g.Run.Outcome, world.InProgress)
}

func TestPriorityChronomancerAndPlagueDoctorOverlap(t *testing.T) {
	g, _, trail := newTwoHeroArena(t, "time-dilation", "miasma-trail")
	trail.Duration = minute
	e := g.walkOverDummy()
	g.wait(fixed.Ticks(trail.Stacks+1) * trail.TickInterval)
	expect(t, "hurt by the trail", missingHP(e) >= times(trail.Stacks, trail.Damage), true)
	e.Speed = one
	g.wait(10)
	expect(t, "ten pixels under both slows", distance(e.Pos, at(0, 0)), 3)
	g.Heroes[0].Pos = at(900, 0)
	g.wait(2)
	expect(t, "slowed once the field has gone by", e.Slow, times(trail.Stacks, trail.Slow))
}

func TestPriorityAFKForAWholeRun(t *testing.T) {
	g := newRun(t, 2).withHumans()
	idler := &g.Heroes[1]
	g.walk(0, 1, 0)
	g.wait(30 * second)
	expect(t, "flagged at 0:30", g.IsAFK(idler), true)
	atTheFlag := g.Payout(idler)
	expectBetween(t, "coins by then", atTheFlag, 1, 2)
	g.wait(30 * second)
	expect(t, "why they left at 1:00", g.Seats[1].Departure, world.Idled)
	g.wait(15 * second)
	expect(t, "the party that the horde is scaled for", g.Run.Party.Size, one)
	g.Run.Kills = 5000
	for g.InRun() {
		g.send()
	}
	expect(t, "outcome", g.Run.Outcome, world.Cleared)
	expect(t, "their coins in the end", g.Payout(idler), atTheFlag)
}

func TestPriorityFourPlayersDownToOne(t *testing.T) {
	g := newRun(t, 4, edit("director.toml", "hp = [1, 0, 0]")).withHumans()
	toughness := func() fixed.Num {
		e := g.spawn("bone-golem", 5000, 0)
		e.Action = world.Gone
		return e.MaxHP.Div(g.KindOf(e).HP)
	}
	last := toughness()
	expect(t, "enemy HP for four", last, 2950)
	g.send(leave(0), leave(1), leave(2), world.Command{Kind: world.TakeOver, Machine: player(3).Key})
	for range 15*second - 1 {
		now := toughness()
		expectBetween(t, "a tick's easing", last-now, 1, 4)
		last = now
		g.send()
	}
	expect(t, "enemy HP after 15 s", toughness(), one)
	expect(t, "room for enemies", g.RemainingEnemyCapacity(), 300)
	g.wait(minute)
	expect(t, "the last plays on, leads and is never AFK", g.InRun() && g.IsLeader(3) && !g.IsAFK(&g.Heroes[3]), true)
}

// newNecromancerHorde pits four Necromancers against a full horde, until they have raised an army of skeletons.
func newNecromancerHorde() (m *bot.Simulation, skeletons int) {
	class := must(data.BuiltIn().FindClass("necromancer"))
	raise := must(data.BuiltIn().FindAutoWeapon("raise-dead"))
	m = newBotParty(18*minute, class, class, class, class)
	for seconds := 0; seconds < 8 || skeletons < 48 && seconds < 60; seconds++ {
		playAgainstHorde(m, 550, second)
		skeletons = 0
		for i := range m.World.Shots {
			if s := &m.World.Shots[i]; s.Weapon == raise {
				s.HP, s.Life = 100_000*one, 5*minute
				skeletons++
			}
		}
	}
	return m, skeletons
}

func TestPriorityFourNecromancersWith48SkeletonsAnd550Enemies(t *testing.T) {
	m, skeletons := newNecromancerHorde()
	limit := 0
	for id := range m.World.LivingSeats().All() {
		h := &m.World.Heroes[id]
		limit += int(m.World.ChangedWeaponOf(h, data.WeaponSlots, h.Abilities()[0].ID).Count) // a class card may add to it
	}
	expectBetween(t, "skeletons", skeletons, 48, limit)
	expect(t, "enemies", m.World.HordeCount(), 550)
	r := record(m, second)
	played := m.World.Checksum()
	expect(t, "allocations", r.allocations(), 0)
	expect(t, "the checksum of a replay", m.World.Checksum(), played)
}

// This may cost at most twice BenchmarkTickWith550Enemies.
func BenchmarkTickWith550EnemiesAnd48Skeletons(b *testing.B) {
	m, _ := newNecromancerHorde()
	record(m, second/2).measure(b)
}
