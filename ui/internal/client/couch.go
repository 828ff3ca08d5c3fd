package client

import (
	"log/slog"
	"slices"
	"time"

	"altair/game/world"
	"altair/ui/internal/save"
)

// FirstFree stands for the first saved player that nobody holds, who may be a new one.
const FirstFree = 0

const (
	seatRetryInterval = time.Second / 4
	// releaseTimeout is how long a saved player who has just left a seat may stay locked while they are saved.
	releaseTimeout = 5 * time.Second
)

// couchState is what only the second to fourth players have.
type couchState struct {
	savedNumber       int // which of the folder's players, or FirstFree
	retryAt, giveUpAt time.Time
}

// AddCouchPlayer adds a player, whom later updates seat or turn away. They play as a saved player, who
// is locked and banked for as long as they have the seat.
func (c *Client) AddCouchPlayer(savedNumber int) *Player {
	p := &Player{client: c}
	p.savedNumber = savedNumber
	if savedNumber != FirstFree {
		p.giveUpAt = c.now.Add(releaseTimeout)
	}
	c.couch = append(c.couch, p)
	return p
}

// FreePlayers lists the saved players who could join the couch. It reads a few small files.
func (s *Session) FreePlayers() []save.SavedPlayer {
	folder := s.client.options.Folder
	return folder.FreePlayers(folder.SettingsFile().Load())
}

// SavedNumber is which saved player a couch player is. It is FirstFree for one who left without a seat.
func (p *Player) SavedNumber() int { return p.savedNumber }

// HasLeft reports whether a couch player has left or been turned away.
func (p *Player) HasLeft() bool { return !slices.Contains(p.client.couch, p) }

// Leave takes a couch player out of the game. They keep what they have earned.
func (p *Player) Leave() {
	if !p.Seated {
		p.savedNumber = FirstFree
	}
	p.giveUpSeat()
	p.client.couch = slices.DeleteFunc(p.client.couch, func(other *Player) bool { return other == p })
	slog.Debug("couch player left")
}

// PlayAs gives up a couch player's seat, and asks for another as a saved player.
func (p *Player) PlayAs(savedNumber int) {
	p.giveUpSeat()
	p.savedNumber, p.retryAt, p.giveUpAt = savedNumber, p.client.now.Add(seatRetryInterval), p.client.now.Add(releaseTimeout)
}

// Rename seats a couch player again, since a seat takes its name on joining.
func (p *Player) Rename(name world.Name) {
	p.Profile.SaveName(name)
	p.PlayAs(p.savedNumber)
}

func (p *Player) giveUpSeat() {
	if p.game != nil {
		p.game.RemovePlayer(p.index) // their recorder sees them go, and releases the profile
	}
	p.game, p.Seated = nil, false
}

func (s *Session) seatCouchPlayers() {
	for _, p := range slices.Clone(s.client.couch) {
		if err := p.updateSeat(s); err != nil {
			p.Leave()
			s.Refusals = append(s.Refusals, err)
			slog.Debug("couch player refused", "cause", err)
		}
	}
}

// updateSeat gets a couch player a seat, or says why not. It then keeps them on the first player's screen.
func (p *Player) updateSeat(s *Session) error {
	if p.game != nil {
		wasSeated := p.Seated
		if p.findSeat(s); p.Seated && !wasSeated {
			slog.Debug("couch player seated", "seat", p.Seat+1)
		}
	}
	switch now := p.client.now; {
	case now.Before(p.retryAt):
	case p.game == nil:
		p.retryAt = now.Add(seatRetryInterval)
		if err := p.askForSeat(s); !now.Before(p.giveUpAt) {
			return err
		}
	case !p.Seated:
		return s.Status.Refusals[p.index]
	case s.phase == InLobby && s.World().Seats[p.Seat].AtResults:
		p.retryAt = now.Add(resendInterval)
		p.Send(world.Command{Kind: world.LeaveResults})
	}
	return nil
}

func (p *Player) askForSeat(s *Session) error {
	folder := p.client.options.Folder
	profile, err := claim(folder, p.savedNumber)
	if err != nil {
		return err
	}
	settings, progress := folder.SettingsFile().Load(), profile.Progress()
	index, err := s.game.AddPlayer(world.Player{
		Key: publicKey(profile), Name: profile.Name(settings), Class: profile.Class(settings), Upgrades: progress.WorldUpgrades(s.World().Rules),
	})
	if err != nil {
		profile.Release()
		return err
	}
	p.Profile, p.savedNumber = profile, profile.Number()
	recorder := p.enter(s.game, index, profile.SaveClass)
	p.client.background.Go(func() {
		defer profile.Release()
		recorder.run()
	})
	return nil
}

func claim(folder save.Folder, number int) (*save.Player, error) {
	if number == FirstFree {
		return folder.ClaimPlayer(), nil
	}
	return folder.ClaimPlayerNumber(number)
}
