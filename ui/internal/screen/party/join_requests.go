package party

import (
	"log/slog"

	"altair/data/msg"
	"altair/net/signalling"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// oldestJoinRequest is the stranger who has waited longest to be let in. Only a host has any.
func (p *Party) oldestJoinRequest() (request signalling.JoinRequest, waiting bool) {
	if len(p.Status.Requests) == 0 {
		return request, false
	}
	return p.Status.Requests[0], true
}

// HandleJoinRequestKeys lets the leader answer a request with one key, on any screen. Call it after the
// screen's Update, which may take the key as typing. A pad has no spare button during a fight.
func (p *Party) HandleJoinRequestKeys(in *input.State, fighting bool) {
	request, waiting := p.oldestJoinRequest()
	switch {
	case request != p.shownRequest: // a press in this tick was meant for the previous request
		if p.shownRequest = request; waiting {
			slog.Debug("request", "name", request.Name.String())
			p.Sounds.Play(cue.Pick)
		}
	case !waiting:
	case in.Consume(action.AcceptJoin) || !fighting && in.Consume(action.AcceptJoinOnPad):
		p.AnswerJoinRequest(request.Machine, true)
	case in.Consume(action.DeclineJoin):
		p.AnswerJoinRequest(request.Machine, false)
	}
}

func (p *Party) joinRequestText(request signalling.JoinRequest) string {
	if more := len(p.Status.Requests) - 1; more > 0 {
		return i18n.T("party.ask_to_join", more, request.Name.String())
	}
	return i18n.T("party.asks_to_join", request.Name.String())
}

// JoinRequestBanner is the prompt during a fight. It is empty if nobody is waiting.
func (p *Party) JoinRequestBanner() widget.Banner {
	request, waiting := p.oldestJoinRequest()
	if !waiting {
		return widget.Banner{}
	}
	banner := widget.Banner{Glyph: "glyph/lock", Color: canvas.Gold}
	if p.Keys.OnPad() {
		banner.Key, banner.Text = p.Keys.Prompt(action.Menu), i18n.T("party.see_players", p.joinRequestText(request))
	} else {
		banner.Key = p.Keys.Prompt(action.AcceptJoin)
		banner.Text = i18n.T("party.admit_prompt", request.Name.String(), p.Keys.Prompt(action.DeclineJoin))
	}
	return banner
}

// DrawJoinRequest draws the prompt outside a fight, in place of the screen's hints.
func (p *Party) DrawJoinRequest(c *canvas.Canvas) {
	request, waiting := p.oldestJoinRequest()
	if !waiting {
		return
	}
	hints := []widget.Hint{p.Hint("party.admit", action.AcceptJoin), p.Hint("party.decline", action.DeclineJoin)}
	if p.Keys.OnPad() {
		hints = []widget.Hint{p.Hint("party.admit", action.AcceptJoinOnPad)}
	}
	window := c.Bounds()
	line := canvas.CutBottom(&window, widget.HintsHeight)
	c.MarkOverlay(line) // it replaces the screen's own footer
	c.DrawRaisedTile(line, canvas.Mix(canvas.Dark, canvas.Gold, 0.25), canvas.Gold)
	who := canvas.CutLeft(&line, line.Dx()/2)
	c.DrawText(who, canvas.Heading.WithColor(canvas.Bright).RightAligned(), p.joinRequestText(request))
	for _, hint := range hints {
		canvas.CutLeft(&line, 2*canvas.Padding)
		hint.Draw(c, &line)
	}
}

// joinRequestButtons let a pad or the mouse answer, on the Players screen.
func (s *screen) joinRequestButtons() []button {
	request, waiting := s.oldestJoinRequest()
	if !waiting {
		return nil
	}
	name := request.Name.String()
	return []button{{
		box: s.dialog.ButtonRect(1, 4), id: buttonID{"party.admit", request.Machine}, label: "party.admit",
		description: msg.New("party.admit_help", name),
		onPress:     func() { s.AnswerJoinRequest(request.Machine, true) },
	}, {
		box: s.dialog.ButtonRect(2, 4), id: buttonID{"party.decline", request.Machine}, label: "party.decline",
		description: msg.New("party.decline_help", name),
		onPress:     func() { s.AnswerJoinRequest(request.Machine, false) },
	}}
}
