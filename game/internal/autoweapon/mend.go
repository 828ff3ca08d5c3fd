package autoweapon

import (
	"altair/game/internal/combat"
	"altair/game/world"
)

// mendOrBurn heals the teammates within its radius who are hurt. If there are none, it hits the enemies there instead.
func mendOrBurn(c cast) {
	hurt := c.w.FriendsOf(c.hero.Seat) & c.w.HeroesWhere(func(h *world.Hero) bool {
		return h.HP < h.Stats.MaxHP && h.Pos.IsWithin(c.at, c.Radius) && c.w.HasLineOfSight(c.at, h.Pos)
	})
	for id := range hurt.All() {
		friend := &c.w.Heroes[id]
		combat.HealTeammate(c.w, c.hero, friend, c.Heal)
		key := world.EventKey{Kind: world.AutoWeaponLanded, Seat: c.hero.Seat, Other: id, AutoWeapon: c.source.Weapon, Cause: c.cause}
		c.w.Emit(key, friend.Pos).From = c.at
	}
	if hurt == 0 {
		if !hasTargetInRange(c.w, c.at, c.Radius) {
			return
		}
		c.emitFired(0, c.Radius)
		c.hitCircle(c.at, c.Radius)
	}
	c.startCooldown()
}
