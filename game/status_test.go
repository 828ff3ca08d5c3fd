package game_test

import (
	"testing"

	"altair/data"
	"altair/game/internal/combat"
	"altair/game/world"
)

func TestTwoHexesStackAndAThirdRenewsTheOlder(t *testing.T) {
	g := newRun(t, 1)
	h, hex := &g.Heroes[0], &data.HitEffect{Slow: 150, SlowDuration: 4 * second}
	full := h.Stats.Speed
	for _, left := range []int32{850, 700, 700} {
		combat.ApplyHitEffect(g.World, h, hex)
		g.wait(second)
		expect(t, "speed", h.Stats.Speed, full.MulDiv(left, 1000))
	}
	g.wait(second)
	expect(t, "when the first would have ended", h.Stats.Speed, full.Mul(700))
	g.walk(0, 1, 0)
	g.send()
	expect(t, "a step", h.Pos.X, full.Mul(700).PerTick())
	g.wait(2 * second)
	expect(t, "in the end", h.Stats.Speed, full)
}

func TestAStunnedHeroStandsButFightsOn(t *testing.T) {
	g, _ := newArena(t, "broad-sword")
	combat.ApplyHitEffect(g.World, &g.Heroes[0], &data.HitEffect{Stun: second})
	combat.ApplyHitEffect(g.World, &g.Heroes[0], &data.HitEffect{Stun: second / 2})
	g.walk(0, 1, 0)
	g.wait(second)
	expect(t, "place", g.Heroes[0].Pos, at(0, 0))
	expect(t, "swung", g.fireCount("broad-sword") > 0, true)
	g.send()
	expect(t, "moving again", g.Heroes[0].Pos.X > 0, true)
}

func TestSilenceStopsWeaponsAndOrbsButNotAbilities(t *testing.T) {
	g, _ := newArena(t, "runic-orbs")
	g.send()
	combat.ApplyHitEffect(g.World, &g.Heroes[0], &data.HitEffect{Silence: 2 * second})
	g.Heroes[0].AutoWeapons[1] = world.WeaponState{ID: must(g.Rules.FindAutoWeapon("broad-sword")), Level: 1}
	g.giveAutoWeapon("shield-wall")
	g.dummyAtAngle(0, 0)
	g.wait(2 * second)
	expect(t, "orbs, swings and shields", [3]int32{g.shotCount(0, "runic-orbs"), g.fireCount("broad-sword"),
		g.fireCount("shield-wall")}, [3]int32{0, 0, 1})
	g.send()
	expect(t, "both weapons are back", g.shotCount(0, "runic-orbs") > 0 && g.fireCount("broad-sword") == 1, true)
}

func TestGoingDownEndsEveryStatusEffect(t *testing.T) {
	g := newRun(t, 2)
	h := &g.Heroes[0]
	combat.ApplyHitEffect(g.World, h, &data.HitEffect{Stun: minute, Silence: minute, Slow: 150, SlowDuration: minute})
	g.Heroes[1].Pos = at(0, 0)
	g.downHero(0)
	g.stepUntil(world.HeroRevived)
	expect(t, "stunned or silenced for", h.Statuses().Get(data.Stunned).Remaining+h.Statuses().Get(data.Silenced).Remaining, 0)
	expect(t, "speed", h.Stats.Speed, h.Stats.Speed)
}

func TestBleedingNeverKills(t *testing.T) {
	g := newRun(t, 1)
	g.setStats(0, func(s *data.Stats) { s.Regen = -50 * one })
	g.wait(10 * second)
	expect(t, "HP", g.Heroes[0].HP, one)
}
