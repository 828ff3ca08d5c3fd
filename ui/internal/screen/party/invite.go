package party

import (
	"image"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const inviteButtonWidth = 42

// clipboardCopy is the latest press of Copy.
type clipboardCopy struct {
	result    <-chan error // nil once it has come
	failed    bool
	showUntil fixed.Ticks // the outcome shows
}

func (c *clipboardCopy) pollResult(now fixed.Ticks) {
	select {
	case err := <-c.result:
		if *c = (clipboardCopy{showUntil: now + 2*fixed.Second}); err != nil {
			*c = clipboardCopy{failed: true, showUntil: now + 8*fixed.Second}
		}
	default:
	}
}

// DisplayCode is a lobby's code as it may be drawn.
func DisplayCode(code invite.Code, settings *config.Settings) string {
	if settings.HideCode && code != (invite.Code{}) {
		return "*****-*****"
	}
	return code.String()
}

func (p *Party) inviteEntries() []menu.Entry {
	hide := menu.Entry{Icon: "icon/code-hide", Label: "Hide", OnSelect: func() {
		p.ChangeSettings(func(s *config.Settings) { s.HideCode = !s.HideCode })
	}}
	if p.Settings.HideCode {
		hide.Icon, hide.Label = "icon/code-show", "Show"
	}
	entries := []menu.Entry{{Icon: "icon/code-copy", Label: "Copy", OnSelect: func() {
		p.clipboard.result = input.CopyToClipboard(p.Status.Code.String())
	}}, hide}
	if p.canChangeCode() {
		entries = append(entries, menu.Entry{Icon: "icon/code-new", Label: "New code", OnSelect: func() {
			p.confirmNewCode("The old code stops working. Everyone here stays, and friends still find the lobby in their list.")
		}})
	}
	return entries
}

// canChangeCode is false on a server, whose code is its address.
func (p *Party) canChangeCode() bool { return p.isLeader() && !p.world().IsDedicated() }

func (p *Party) confirmNewCode(why string) {
	p.Open(&menu.ConfirmDialog{
		Context: p.Context, Title: msg.New("common.verbatim", "Make a new code?"), Text: msg.New("common.verbatim", why), Yes: "New code", No: "Keep it",
		OnConfirm: func() { p.SendCommand(world.Command{Kind: world.ChangeCode, Code: invite.NewCode().ToWorld()}) },
	})
}

// IsCodeExposed reports whether a lobby that is no longer public still has the code that was listed.
func (p *Party) IsCodeExposed() bool {
	return p.Status.Online && p.lastPublicCode == p.Status.Code.String() && p.world().Settings.Visibility != world.Public && p.canChangeCode()
}

// OfferNewCode asks the leader of an Exposed lobby.
func (p *Party) OfferNewCode() {
	p.confirmNewCode("This lobby was public, so strangers may know its code and can still join with it. Everyone here stays if you make a new one.")
}

func (p *Party) inviteLayout(box image.Rectangle) (caption, code, advice, buttons image.Rectangle) {
	const codeWidth = 140
	buttons = canvas.CutRight(&box, len(p.inviteEntries())*inviteButtonWidth)
	canvas.CutRight(&box, widget.Gap)
	code = canvas.CutLeft(&box, codeWidth)
	caption = canvas.CutTop(&code, canvas.LineHeight+1)
	return caption, code, box, buttons
}

// UpdateInvite puts the code's buttons in a form. The box is a widget.DockHeight high.
func (p *Party) UpdateInvite(form *widget.Form, box image.Rectangle) {
	_, _, _, buttons := p.inviteLayout(box)
	menu.ButtonRow(form, buttons, p.inviteEntries())
}

// DrawInvite shows the code, and a word on it. The form draws the buttons.
func (p *Party) DrawInvite(c *canvas.Canvas, box image.Rectangle) {
	caption, code, advice, _ := p.inviteLayout(box)
	c.DrawInline(&caption, canvas.Body.WithColor(canvas.Muted), "INVITE CODE  ")
	if p.world().Admission.Locked {
		widget.DrawIconLabel(c, &caption, "glyph/lock", canvas.Body.WithColor(canvas.Amber), "LOCKED")
	}
	c.DrawText(code, canvas.Code.WithColor(canvas.Gold), DisplayCode(p.Status.Code, p.Settings))

	text, ink := "Friends choose Join, and type or paste this code.", canvas.Muted
	switch flashing := c.Now < p.clipboard.showUntil; {
	case flashing && !p.clipboard.failed:
		widget.DrawCenteredIconLabel(c, advice, "glyph/check", canvas.Heading.WithColor(canvas.Good), "Copied")
		return
	case flashing:
		text, ink = "No clipboard. On Linux, install xclip, xsel or wl-clipboard.", canvas.Bad
	case p.IsCodeExposed():
		text, ink = "This code was public, so strangers may know it.", canvas.Amber
	case p.Status.Hosting && p.Status.Reach == live.ReachNoBroker:
		text, ink = "This code works on this network only. Are you online?", canvas.Amber
	case p.world().Admission.Locked:
		text = "Nobody new gets in. The leader unlocks it under Players."
	case p.Status.Hosting && p.Status.Reach == live.ReachLAN:
		text, ink = "This code works on this network only, since no broker is in use.", canvas.Plain
	case p.Settings.HideCode:
		text = "Hidden for streaming. Copy still works."
	}
	widget.DrawCenteredParagraph(c, advice, canvas.Body.WithColor(ink), text)
}
