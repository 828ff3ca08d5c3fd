package party

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const inviteButtonWidth = 42

// copying is the latest press of Copy.
type copying struct {
	outcome <-chan error // nil once it has come
	failed  bool
	until   fixed.Ticks // the outcome shows
}

func (c *copying) follow(now fixed.Ticks) {
	select {
	case err := <-c.outcome:
		if *c = (copying{until: now + 2*fixed.Second}); err != nil {
			*c = copying{failed: true, until: now + 8*fixed.Second}
		}
	default:
	}
}

// Code is a lobby's code as it may be drawn.
func Code(code invite.Code, settings *home.Settings) string {
	if settings.HideCode && code != (invite.Code{}) {
		return "*****-*****"
	}
	return code.String()
}

func (p *Party) inviteEntries() []menu.Entry {
	hide := menu.Entry{Icon: "icon/code-hide", Label: "Hide", Choose: func() {
		p.Change(func(s *home.Settings) { s.HideCode = !s.HideCode })
	}}
	if p.Settings.HideCode {
		hide.Icon, hide.Label = "icon/code-show", "Show"
	}
	entries := []menu.Entry{{Icon: "icon/code-copy", Label: "Copy", Choose: func() {
		p.copying.outcome = input.Copy(p.Status.Code.String())
	}}, hide}
	if p.mayChangeCode() {
		entries = append(entries, menu.Entry{Icon: "icon/code-new", Label: "New code", Choose: func() {
			p.askNewCode("The old code stops working. Everyone here stays, and friends still find the lobby in their list.")
		}})
	}
	return entries
}

// mayChangeCode is false on a server, whose code is its address.
func (p *Party) mayChangeCode() bool { return p.leads() && !p.world().Dedicated() }

func (p *Party) askNewCode(why string) {
	p.Open(&menu.Question{
		Kit: p.Kit, Title: "Make a new code?", Text: why, Yes: "New code", No: "Keep it",
		Then: func() { p.Do(world.Command{Kind: world.ChangeCode, Code: invite.NewCode().World()}) },
	})
}

// Exposed reports whether a lobby that is no longer public still has the code that was listed.
func (p *Party) Exposed() bool {
	return p.Status.Online && p.listed == p.Status.Code.String() && p.world().Settings.Visibility != world.Public && p.mayChangeCode()
}

// OfferNewCode asks the leader of an Exposed lobby.
func (p *Party) OfferNewCode() {
	p.askNewCode("This lobby was public, so strangers may know its code and can still join with it. Everyone here stays if you make a new one.")
}

func (p *Party) inviteParts(box image.Rectangle) (caption, code, advice, buttons image.Rectangle) {
	const codeWidth = 140
	buttons = canvas.CutRight(&box, len(p.inviteEntries())*inviteButtonWidth)
	canvas.CutRight(&box, widget.Gap)
	code = canvas.CutLeft(&box, codeWidth)
	caption = canvas.CutTop(&code, canvas.LineHeight+1)
	return caption, code, box, buttons
}

// UpdateInvite puts the code's buttons in a form. The box is a widget.DockHeight high.
func (p *Party) UpdateInvite(form *widget.Form, box image.Rectangle) {
	_, _, _, buttons := p.inviteParts(box)
	menu.Dock(form, buttons, p.inviteEntries())
}

// DrawInvite shows the code, and a word on it. The form draws the buttons.
func (p *Party) DrawInvite(c *canvas.Canvas, box image.Rectangle) {
	caption, code, advice, _ := p.inviteParts(box)
	c.Flow(&caption, canvas.Body.In(canvas.Muted), "INVITE CODE  ")
	if p.world().Door.Locked {
		widget.Figure(c, &caption, "glyph/lock", canvas.Body.In(canvas.Amber), "LOCKED")
	}
	c.Text(code, canvas.Code.In(canvas.Gold), Code(p.Status.Code, p.Settings))

	text, ink := "Friends choose Join, and type or paste this code.", canvas.Muted
	switch flashing := c.Now < p.copying.until; {
	case flashing && !p.copying.failed:
		widget.CentredFigure(c, advice, "glyph/check", canvas.Heading.In(canvas.Good), "Copied")
		return
	case flashing:
		text, ink = "No clipboard. On Linux, install xclip, xsel or wl-clipboard.", canvas.Bad
	case p.Exposed():
		text, ink = "This code was public, so strangers may know it.", canvas.Amber
	case p.Status.Hosting && p.Status.Reach == live.ReachNoBroker:
		text, ink = "This code works on this network only. Are you online?", canvas.Amber
	case p.world().Door.Locked:
		text = "Nobody new gets in. The leader unlocks it under Players."
	case p.Status.Hosting && p.Status.Reach == live.ReachLAN:
		text, ink = "This code works on this network only, since no broker is in use.", canvas.Plain
	case p.Settings.HideCode:
		text = "Hidden for streaming. Copy still works."
	}
	widget.MidParagraph(c, advice, canvas.Body.In(ink), text)
}
