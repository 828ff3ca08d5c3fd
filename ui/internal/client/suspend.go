package client

import (
	"slices"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/ui/internal/save"
)

// Suspended is what a relaunch needs, besides the flags and the home folder, to be where this launch was.
type Suspended struct {
	Player int // which of the folder's players is the first
	Name   string
	Class  data.ClassID
	Tier   data.TierID
	Map    data.MapID
	// OverridesVoice is set while the flag's voice mode still holds.
	OverridesVoice bool
	IsBrowsing     bool

	Game *sessionrunner.Suspended // nil without a seat
	// The rest is the session's request. Without a Game, a code or an address is a join that was under way.
	Settings            world.Settings
	Code, Address       string
	Couch, AwaitedCouch []int
}

// Suspend is Quit for a launch that another process will resume. It waits until all is saved.
func (c *Client) Suspend() Suspended {
	s := Suspended{
		Player: c.Player.Profile.Number(), Name: c.Name, Class: c.Class, Tier: c.Tier, Map: c.Map,
		OverridesVoice: c.options.Voice != nil, IsBrowsing: c.search != nil,
	}
	if session := c.session; session != nil && !session.HasEnded() {
		r := &session.request
		s.Game, s.Settings, s.AwaitedCouch = session.game.Suspend(), r.settings, r.awaitedCouch
		s.Code, s.Address = r.target.Code.String(), r.target.Address
		for _, p := range session.Players()[1:] {
			s.Couch = append(s.Couch, p.savedNumber)
		}
	}
	c.QuitAndWait()
	if s.Game != nil { // the recorder has cleared the code, which the player needs if the relaunch fails
		if code, err := signalling.ParseInviteCode(s.Game.Code); err == nil {
			c.Player.Profile.SaveRejoinCode(code, time.Now())
		}
	}
	return s
}

// claimFirstPlayer claims the first free player, or in a relaunch the same one as before.
func (o *Options) claimFirstPlayer() *save.Player {
	if o.Resume != nil {
		if profile, err := o.Folder.ClaimPlayerNumber(o.Resume.Player); err == nil {
			return profile
		}
	}
	return o.Folder.ClaimPlayer()
}

// Resume goes back to where Options.Resume was suspended. A run with no other machine in it stands still until the first Update.
func (c *Client) Resume() error {
	s := c.options.Resume
	if s.Player != c.Player.Profile.Number() { // another copy of the game has taken the player meanwhile
		return nil
	}
	c.resumeChoices(s)
	code, _ := signalling.ParseInviteCode(s.Code) // zero unless it was joined by one
	target := signalling.JoinTarget{Code: code, Address: s.Address}
	switch {
	case s.Game != nil:
		return c.resumeGame(s)
	case target != signalling.JoinTarget{}:
		return c.Join(target)
	case s.IsBrowsing:
		c.StartBrowsing()
	}
	return nil
}

// resumeChoices skips what the rules no longer have, since a mod's folder is read again.
func (c *Client) resumeChoices(s *Suspended) {
	c.Name = s.Name
	if int(s.Class) < len(c.Rules.Classes) && int(s.Tier) < len(c.Rules.Tiers) && int(s.Map) < len(c.Rules.Maps) {
		c.Class, c.Tier, c.Map = s.Class, s.Tier, s.Map
	}
	if !s.OverridesVoice {
		c.options.Voice = nil
	}
}

func (c *Client) resumeGame(s *Suspended) error {
	c.firstUpdate = make(chan struct{})
	r := request{settings: s.Settings, class: c.Class, couch: s.Couch, awaitedCouch: s.AwaitedCouch}
	r.open = func(options sessionrunner.Options) *sessionrunner.Game {
		return sessionrunner.Resume(options, s.Game, c.firstUpdate)
	}
	if err := c.startGame(r); err != nil {
		return err
	}
	// Trying again must not turn the clock back.
	retry := &c.session.request
	retry.open, retry.couch = sessionrunner.PlayOffline, nil
	if code, err := signalling.ParseInviteCode(s.Game.Code); err == nil {
		retry.open, retry.target = sessionrunner.Join, signalling.JoinTarget{Code: code}
	}
	return nil
}

// CouchPlayer is the couch player who plays as a saved player, or nil.
func (c *Client) CouchPlayer(savedNumber int) *Player {
	if i := slices.IndexFunc(c.couch, func(p *Player) bool { return p.savedNumber == savedNumber }); i >= 0 {
		return c.couch[i]
	}
	return nil
}
