package run

import (
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/client"
	"altair/ui/internal/hud"
	"altair/ui/internal/screen/menuentries"
)

// offerDeadMenus lets a HUD open the codex, and the shop with its own player's coins.
func (s *Screen) offerDeadMenus(to *hud.Player, p *client.Player) {
	to.OpenShop = func() { menuentries.ShopInRun(s.Context, p).OnSelect() }
	to.OpenCodex = func() { s.shared.Codex(s.session.World().Rules).OnSelect() }
}

// closeMenusOnRevival brings a dead player back to the fight from whatever they were reading.
func (s *Screen) closeMenusOnRevival() {
	w, wasDead := s.session.World(), s.dead
	s.dead = s.session.LocalSeats() & w.HeroesWhere(func(h *world.Hero) bool { return h.State == world.Dead })
	if wasDead&w.LivingSeats()&^w.SteppedAwaySeats() != 0 && w.Run.Respawn.When == data.RespawnOnRescue && s.CloseMenus() {
		s.session.VotePause(world.WithdrawVote)
	}
}
