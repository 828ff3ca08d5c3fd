// Package party is what a seated player does about the others: invite, befriend or mute them and, as
// their leader, send them away or hand over.
//
// Party.Follow and Party.FollowVoices watch the world in each tick, on any screen, and turn its changes
// into news and volumes. The Players sheet is the roster files, and the invite code is invite.go.
package party

import (
	"altair/game/view"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/home"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Session is a window's stay in a session. What it points to is kept up to date by the window.
type Session struct {
	*menu.Kit
	View   *view.View
	Status *live.Status
	Seat   *world.SeatID
	Do     func(world.Command)
	Answer func(machine world.Key, admit bool) // a request to join
	News   func(widget.Banner)

	Player *home.Player
	// Settings are changed only through Change.
	Settings *home.Settings
	Change   func(func(*home.Settings))

	Open   func(menu.Sheet)
	Footer func(hints ...widget.Hint) // with the news beside them
}

// Party lasts as long as its session. Its methods need the player to be seated.
type Party struct {
	Session
	// Voices is as of the latest FollowVoices.
	Voices widget.Voices

	hearing   hearing
	listening bool // this machine has voice on
	advised   advice

	offers       offers
	copying      copying
	shownRequest invite.Request
	last         *standing // nil before the first look
	listed       string    // the latest code that strangers could see
}

// New is the party of a session that is being entered.
func New(s Session) *Party {
	return &Party{Session: s, offers: offers{pressed: map[world.Key]bool{}}, hearing: newHearing(s.Player)}
}

func (p *Party) world() *world.World { return p.View.Confirmed }

func (p *Party) leads() bool { return p.world().Leads(*p.Seat) }

// Follow is called in each tick, on any screen.
func (p *Party) Follow() {
	if !p.Status.Online {
		return
	}
	if p.world().Settings.Visibility == world.Public {
		p.listed = p.Status.Code.String()
	}
	p.copying.follow(p.Canvas.Now)
	p.followOffers()
	p.followStanding()
}
