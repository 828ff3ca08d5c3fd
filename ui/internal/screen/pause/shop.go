package pause

import (
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/menuentries"
)

// shopEntries is the shop of the first player here who is dead.
func (s *screen) shopEntries() []menu.Entry {
	w := s.session.World()
	for _, p := range s.session.Players() {
		if w.Heroes[p.Seat].State == world.Dead && w.Run.Respawn.When == data.RespawnOnRescue {
			return []menu.Entry{menuentries.ShopInRun(s.Context, p)}
		}
	}
	return nil
}
