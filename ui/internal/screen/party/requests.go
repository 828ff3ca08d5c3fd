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

// request is the stranger who has waited longest to be let in. Only a host has any.
func (p *Party) request() (request invite.Request, waiting bool) {
	if len(p.Status.Requests) == 0 {
		return request, false
	}
	return p.Status.Requests[0], true
}

// HearRequests lets the leader answer a request with one key, on any screen. Call it once the screen
// has had the tick's input, since that may be typing. A pad has no button to spare in a fight.
func (p *Party) HearRequests(in *input.State, fighting bool) {
	request, waiting := p.request()
	switch {
	case request != p.shownRequest: // a press in this tick was not meant for them
		if p.shownRequest = request; waiting {
			slog.Debug("request", "name", request.Name.String())
			p.Sounds.Cue(cue.Pick)
		}
	case !waiting:
	case in.Take(input.LetIn) || !fighting && in.Take(input.LetInByPad):
		p.Answer(request.Machine, true)
	case in.Take(input.Decline):
		p.Answer(request.Machine, false)
	}
}

func (p *Party) requestText(request invite.Request) string {
	text := request.Name.String() + " asks to join"
	if more := len(p.Status.Requests) - 1; more > 0 {
		text += fmt.Sprintf(", and %d more", more)
	}
	return text
}

// RequestBanner is the prompt in a fight, or none.
func (p *Party) RequestBanner() widget.Banner {
	request, waiting := p.request()
	if !waiting {
		return widget.Banner{}
	}
	banner := widget.Banner{Glyph: "glyph/lock", Ink: canvas.Gold}
	if p.Keys.OnPad() {
		banner.Key, banner.Text = p.Keys.Prompt(input.Menu), p.requestText(request)+": see Players"
	} else {
		banner.Key = p.Keys.Prompt(input.LetIn)
		banner.Text = fmt.Sprintf("Let in %s, who asks to join. %s declines.", request.Name.String(), p.Keys.Prompt(input.Decline))
	}
	return banner
}

// DrawRequest is the prompt outside a fight. It takes the place of the screen's hints.
func (p *Party) DrawRequest(c *canvas.Canvas) {
	request, waiting := p.request()
	if !waiting {
		return
	}
	hints := []widget.Hint{p.Hint("Let in", input.LetIn), p.Hint("Decline", input.Decline)}
	if p.Keys.OnPad() {
		hints = []widget.Hint{p.Hint("Let in", input.LetInByPad)}
	}
	window := c.Bounds()
	line := canvas.CutBottom(&window, widget.HintsHeight)
	c.Plate(line, canvas.Mix(canvas.Dark, canvas.Gold, 0.25), canvas.Gold)
	who := canvas.CutLeft(&line, line.Dx()/2)
	c.Text(who, canvas.Heading.In(canvas.Bright).Right(), p.requestText(request))
	canvas.CutLeft(&line, 2*canvas.Padding)
	for _, hint := range hints {
		hint.Draw(c, &line)
		canvas.CutLeft(&line, 2*canvas.Padding)
	}
}

// requestButtons answer by pad or mouse, on the Players sheet.
func (r *roster) requestButtons() []button {
	request, waiting := r.request()
	if !waiting {
		return nil
	}
	name := request.Name.String()
	return []button{{
		box: r.dialog.Button(1, 4), purpose: purpose{lettingIn, request.Machine}, label: "Let in",
		about: name + " has no code, and asks to join. This gives them the code.",
		press: func() { r.Answer(request.Machine, true) },
	}, {
		box: r.dialog.Button(2, 4), purpose: purpose{declining, request.Machine}, label: "Decline",
		about: name + " is told, and cannot ask again for a minute.",
		press: func() { r.Answer(request.Machine, false) },
	}}
}
