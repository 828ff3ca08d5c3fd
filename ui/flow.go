package ui

import (
	"altair/game/world"
	"altair/net/live"
	"altair/net/session"
	"altair/render/sound/cue"
)

// launch starts a session. It is kept, so that a failure can offer to try again.
type launch func() (*live.Game, error)

// enter leaves any session for a new one.
func (a *app) enter(start launch) error {
	a.leave()
	a.Notice = ""
	game, err := start()
	if err != nil {
		a.Sounds.Play(cue.Error)
		return err
	}
	a.visit = a.newVisit(game, start)
	a.carryGuests()
	a.show(&connecting{app: a})
	return nil
}

// joining is the launch for an invite code or an address.
func (a *app) joining(target string) launch {
	return func() (*live.Game, error) {
		name, err := world.NewName(a.Name)
		if err != nil {
			return nil, err
		}
		return a.Launcher.Join(name, a.Class, target)
	}
}

// followSession shows the screen that the session is on.
func (a *app) followSession() {
	v := a.visit
	if v == nil {
		return
	}
	v.update(a.Sounds, a.Canvas.Now)
	if v.status.State == session.Ended {
		a.end()
		return
	}
	if !v.seated {
		return
	}
	a.followGuests()
	a.followProgress()
	v.party.Update()
	w := v.view.Confirmed
	switch w.PhaseOf(v.seat) {
	case world.InLobby:
		if _, there := a.screen.(*lobby); !there {
			a.show(&lobby{app: a})
		}
	case world.InRun:
		if r, there := a.screen.(*run); !there || r.number != w.RunCount || r.parts[0].hud.Seat != v.seat {
			a.show(newRun(a))
		}
	case world.AtResults:
		if _, there := a.screen.(*results); !there {
			a.show(newResults(a))
		}
	}
}

// end leaves the session, or notes that it is over, and shows what the player takes away from it.
func (a *app) end() {
	v := a.visit
	_, inRun := a.screen.(*run)
	a.leave()
	switch {
	case inRun && v.view.Confirmed.Heroes[v.seat].State != world.NoHero:
		a.show(&lastWord{newFarewell(a, v), a, v})
	case v.wantsCode():
		a.show(newJoin(a, v.address))
	case v.status.Failure != nil:
		a.show(&lastWord{newFailure(a, v), a, v})
	default:
		a.goHome(v)
	}
}

// leave does not wait for the goodbyes.
func (a *app) leave() {
	if a.visit != nil {
		a.visit.game.Leave()
		a.visit = nil
	}
}
