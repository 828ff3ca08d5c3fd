package report

import "altair/game/world"

// Player is one seat. Its numbers are 0 while it has no hero, as in the lobby.
type Player struct {
	Name     string  `json:"name"`
	Seat     int     `json:"seat"`
	Class    string  `json:"class"`
	State    string  `json:"state"`
	HP       int32   `json:"hp"`
	MaxHP    int32   `json:"max_hp"`
	Level    int32   `json:"level"`
	Coins    int32   `json:"coins"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Team     int     `json:"team,omitempty"`
	Score    *int32  `json:"score,omitempty"`
	Speaking bool    `json:"speaking,omitempty"`
	*CombatStats
}

// CombatStats is a player's record in a match that goes by scores or waves.
type CombatStats struct {
	Kills     int32 `json:"kills"`
	Deaths    int32 `json:"deaths"`
	Assists   int32 `json:"assists"`
	Betrayals int32 `json:"betrayals"`
}

// newPlayers lists the seats as they are seen from one screen.
func newPlayers(w *world.World, screen world.Phase) []Player {
	list := []Player{}
	listed := w.SeatsWhere(func(s *world.Seat) bool {
		return s.IsOccupied() || s.Presence == world.Away && screen != world.InLobby
	})
	for id := range listed.All() {
		list = append(list, newPlayer(w, id, screen))
	}
	return list
}

func newPlayer(w *world.World, id world.SeatID, screen world.Phase) Player {
	seat, h := &w.Seats[id], &w.Heroes[id]
	p := Player{
		Name:  seat.Name.String(),
		Seat:  int(id) + 1,
		Class: w.Rules.Classes[seat.Class].Key,
		State: playerState(seat, h, screen),
	}
	mode, stats := w.Mode(), h.RunStats
	if screen == world.InLobby {
		mode, stats = &w.Rules.Modes[w.Settings.Mode], world.RunStats{}
	}
	if mode.HasOpponents() {
		p.Team = int(seat.Team) + 1
	}
	if mode.KeepsScore() {
		p.Score, p.CombatStats = new(stats.Score), &CombatStats{stats.Kills, stats.Downs, stats.Assists, stats.Betrayals}
	}
	if screen != world.InLobby && h.State != world.NoHero {
		p.Class = w.Rules.Classes[h.Class].Key
		p.HP, p.MaxHP = h.HP.Ceil(), h.Stats.MaxHP.Ceil()
		p.Level, p.Coins = h.Level, w.Payout(h)
		p.X, p.Y = h.Pos.X.Float(), h.Pos.Y.Float()
	}
	return p
}

func playerState(seat *world.Seat, h *world.Hero, screen world.Phase) string {
	waitsInLobby := screen == world.AtResults && h.State == world.NoHero && !seat.AtResults
	switch {
	case seat.Presence == world.Away:
		return "away"
	case screen == world.InLobby, waitsInLobby, h.State == world.Alive:
		return "alive"
	case h.State == world.Downed:
		return "downed"
	}
	return "dead" // a latecomer who watches, too
}
