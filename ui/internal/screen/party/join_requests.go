package party

import (
	"fmt"
	"log/slog"

	"altair/net/invite"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// oldestJoinRequest is the stranger who has waited longest to be let in. Only a host has any.
func (p *Party) oldestJoinRequest() (request invite.JoinRequest, waiting bool) {
	if len(p.Status.Requests) == 0 {
		return request, false
	}
	return p.Status.Requests[0], true
}

// HandleJoinRequestKeys lets the leader answer a request with one key, on any screen. Call it once the screen
// has had the tick's input, since that may be typing. A pad has no button to spare in a fight.
func (p *Party) HandleJoinRequestKeys(in *input.State, fighting bool) {
	request, waiting := p.oldestJoinRequest()
	switch {
	case request != p.shownRequest: // a press in this tick was not meant for them
		if p.shownRequest = request; waiting {
			slog.Debug("request", "name", request.Name.String())
			p.Sounds.Play(cue.Pick)
		}
	case !waiting:
	case in.Consume(input.AcceptJoin) || !fighting && in.Consume(input.AcceptJoinOnPad):
		p.AnswerJoinRequest(request.Machine, true)
	case in.Consume(input.DeclineJoin):
		p.AnswerJoinRequest(request.Machine, false)
	}
}

func (p *Party) joinRequestText(request invite.JoinRequest) string {
	text := request.Name.String() + " asks to join"
	if more := len(p.Status.Requests) - 1; more > 0 {
		text += fmt.Sprintf(", and %d more", more)
	}
	return text
}

// JoinRequestBanner is the prompt in a fight, or none.
func (p *Party) JoinRequestBanner() widget.Banner {
	request, waiting := p.oldestJoinRequest()
	if !waiting {
		return widget.Banner{}
	}
	banner := widget.Banner{Glyph: "glyph/lock", Color: canvas.Gold}
	if p.Keys.OnPad() {
		banner.Key, banner.Text = p.Keys.Prompt(input.Menu), p.joinRequestText(request)+": see Players"
	} else {
		banner.Key = p.Keys.Prompt(input.AcceptJoin)
		banner.Text = fmt.Sprintf("Let in %s, who asks to join. %s declines.", request.Name.String(), p.Keys.Prompt(input.DeclineJoin))
	}
	return banner
}

// DrawJoinRequest is the prompt outside a fight. It takes the place of the screen's hints.
func (p *Party) DrawJoinRequest(c *canvas.Canvas) {
	request, waiting := p.oldestJoinRequest()
	if !waiting {
		return
	}
	hints := []widget.Hint{p.Hint("Let in", input.AcceptJoin), p.Hint("Decline", input.DeclineJoin)}
	if p.Keys.OnPad() {
		hints = []widget.Hint{p.Hint("Let in", input.AcceptJoinOnPad)}
	}
	window := c.Bounds()
	line := canvas.CutBottom(&window, widget.HintsHeight)
	c.DrawPlate(line, canvas.Mix(canvas.Dark, canvas.Gold, 0.25), canvas.Gold)
	who := canvas.CutLeft(&line, line.Dx()/2)
	c.DrawText(who, canvas.Heading.WithColor(canvas.Bright).RightAligned(), p.joinRequestText(request))
	canvas.CutLeft(&line, 2*canvas.Padding)
	for _, hint := range hints {
		hint.Draw(c, &line)
		canvas.CutLeft(&line, 2*canvas.Padding)
	}
}

// joinRequestButtons answer by pad or mouse, on the Players sheet.
func (s *screen) joinRequestButtons() []button {
	request, waiting := s.oldestJoinRequest()
	if !waiting {
		return nil
	}
	name := request.Name.String()
	return []button{{
		box: s.dialog.ButtonRect(1, 4), id: buttonID{actionAdmit, request.Machine}, label: "Let in",
		description: name + " has no code, and asks to join. This gives them the code.",
		onPress:     func() { s.AnswerJoinRequest(request.Machine, true) },
	}, {
		box: s.dialog.ButtonRect(2, 4), id: buttonID{actionDecline, request.Machine}, label: "Decline",
		description: name + " is told, and cannot ask again for a minute.",
		onPress:     func() { s.AnswerJoinRequest(request.Machine, false) },
	}}
}
