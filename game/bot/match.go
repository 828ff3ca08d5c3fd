package bot

import (
	"fmt"

	"altair/data"
	"altair/game"
	"altair/game/internal/director"
	"altair/game/world"
)

// Match is a run that bots play by themselves, with no session: for simulating, measuring, testing
// and showing behind the title.
type Match struct {
	World *world.World
	Bots  []Bot // by seat

	frame world.Frame
}

// Entrant is who sits in one seat of a match.
type Entrant struct {
	Class    data.ClassID
	Upgrades [data.MaxUpgrades]uint8
}

// NewMatch seats the party and begins the run.
func NewMatch(rules *data.Rules, settings world.Settings, party ...Entrant) (*Match, error) {
	if len(party) < 1 || len(party) > int(settings.MaxPlayers) {
		return nil, fmt.Errorf("a party of %d does not fit a game for 1 to %d", len(party), settings.MaxPlayers)
	}
	if err := settings.Check(rules); err != nil {
		return nil, err
	}
	m := &Match{World: world.New(rules, settings), Bots: make([]Bot, len(party))}
	for i, entrant := range party {
		player := world.Player{Key: world.Key{byte(i + 1)}, Class: entrant.Class, Outfit: world.Outfit{Upgrades: entrant.Upgrades}, Bot: true}
		copy(player.Name[:], fmt.Sprintf("Bot %d", i+1))
		if err := player.Check(rules); err != nil {
			return nil, err
		}
		m.frame.Commands = append(m.frame.Commands, world.Command{Kind: world.Join, Player: player, Machine: player.Key})
	}
	m.frame.Commands = append(m.frame.Commands, world.Command{Kind: world.StartRun, Number: 1})
	game.Step(m.World, &m.frame)
	return m, nil
}

// Decide is the bots' next frame, which is good until the next call.
func (m *Match) Decide() *world.Frame {
	m.frame.Commands = m.frame.Commands[:0]
	for id := range world.SeatID(len(m.Bots)) {
		m.frame.Inputs[id] = m.Bots[id].Input(m.World, id)
		if pick, chosen := m.Bots[id].Card(m.World, id); chosen {
			pick.Number = m.World.Seats[id].LastCommand + 1
			m.frame.Commands = append(m.frame.Commands, pick)
		}
	}
	return &m.frame
}

// Step plays one frame.
func (m *Match) Step() { game.Step(m.World, m.Decide()) }

// HoldHorde fills the horde up to a size, whatever the director would allow.
func (m *Match) HoldHorde(size int32) { director.Flood(m.World, size) }
