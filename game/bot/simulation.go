package bot

import (
	"fmt"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/internal/director"
	"altair/game/internal/enemy"
	"altair/game/internal/hero"
	"altair/game/world"
)

// Simulation is a run that bots play with no session: for the sim command, benchmarks, tests and the title screen.
type Simulation struct {
	World *world.World
	Bots  []Bot // by seat

	frame world.Frame
}

type Player struct {
	Class    data.ClassID
	Upgrades [data.MaxUpgrades]uint8
	Skill    Skill
}

// NewSimulation starts a run. It adds seats for a party that is larger than the settings allow, up to the game type's limit.
func NewSimulation(rules *data.Rules, settings world.Settings, party ...Player) (*Simulation, error) {
	if err := settings.Check(rules); err != nil {
		return nil, err
	}
	if limit := rules.Modes[settings.Mode].MaxPlayers; len(party) < 1 || len(party) > int(limit) {
		return nil, fmt.Errorf("a party of %d does not fit a game for 1 to %d", len(party), limit)
	}
	settings.MaxPlayers = max(settings.MaxPlayers, uint8(len(party)))
	s := &Simulation{World: world.New(rules, settings), Bots: make([]Bot, len(party))}
	for i, member := range party {
		player := world.Player{Key: world.Key{byte(i + 1)}, Name: world.BotName(world.SeatID(i)), Class: member.Class,
			Upgrades: world.Upgrades{UpgradeLevels: member.Upgrades}, Bot: true}
		if err := player.Check(rules); err != nil {
			return nil, err
		}
		s.Bots[i].Skill = member.Skill
		s.frame.Commands = append(s.frame.Commands, world.Command{Kind: world.Join, Player: player, Machine: player.Key})
	}
	s.frame.Commands = append(s.frame.Commands, world.Command{Kind: world.StartRun, Number: 1})
	game.Step(s.World, &s.frame)
	return s, nil
}

// NextFrame is valid until the next call.
func (s *Simulation) NextFrame() *world.Frame {
	s.frame.Commands = s.frame.Commands[:0]
	for id := range world.SeatID(len(s.Bots)) {
		s.frame.Inputs[id] = s.Bots[id].NextInput(s.World, id)
		if pick, chosen := s.Bots[id].CardCommand(s.World, id); chosen {
			pick.Number = s.World.Seats[id].LastCommand + 1
			s.frame.Commands = append(s.frame.Commands, pick)
		}
	}
	return &s.frame
}

func (s *Simulation) Step() { game.Step(s.World, s.NextFrame()) }

// FillHorde spawns enemies up to a count, ignoring the director's budget.
func (s *Simulation) FillHorde(size int32) { director.FillHorde(s.World, size) }

// SpawnEnemy adds one enemy, at the free spot nearest to a position.
func (s *Simulation) SpawnEnemy(kind data.EnemyID, at fixed.Vec) { enemy.Spawn(s.World, kind, at, 0) }

// Fork is a copy that plays on by itself, with bots that start afresh.
func (s *Simulation) Fork() *Simulation {
	fork := &Simulation{World: s.World.Clone(), Bots: make([]Bot, len(s.Bots))}
	for i := range s.Bots {
		fork.Bots[i].Skill, fork.Bots[i].Still = s.Bots[i].Skill, s.Bots[i].Still
	}
	return fork
}

// GiveRelic reports false, and gives nothing, if the hero would not be offered that relic.
func (s *Simulation) GiveRelic(id world.SeatID, relic data.PerkID) bool {
	h, card := &s.World.Heroes[id], world.Card{Kind: world.PerkCard, Perk: relic}
	isOffered := hero.CanBeOffered(s.World, h, card)
	if isOffered {
		hero.GiveCard(s.World, h, card, 1)
	}
	return isOffered
}
