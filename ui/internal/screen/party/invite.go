package party

import (
	"image"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const inviteButtonWidth = 42

// clipboardCopy is the state of the last press of Copy.
type clipboardCopy struct {
	result    <-chan error // nil unless a copy is under way
	failed    bool
	showUntil fixed.Ticks // when to stop showing the result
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

// DisplayCode is a lobby's code, or asterisks if the player has chosen to hide codes.
func DisplayCode(code signalling.InviteCode, settings *config.Settings) string {
	if settings.HideCode && code != (signalling.InviteCode{}) {
		return "*****-*****"
	}
	return code.String()
}

func (p *Party) inviteEntries() []menu.Entry {
	hide := menu.Entry{Icon: "icon/code-hide", Label: "party.hide", OnSelect: func() {
		p.ChangeSettings(func(s *config.Settings) { s.HideCode = !s.HideCode })
	}}
	if p.Settings.HideCode {
		hide.Icon, hide.Label = "icon/code-show", "party.show"
	}
	entries := []menu.Entry{{Icon: "icon/code-copy", Label: "party.copy", OnSelect: func() {
		p.clipboard.result = input.CopyToClipboard(p.Status.Code.String())
	}}, hide}
	if p.canChangeCode() {
		confirm := func() { p.confirmNewCode("party.new_code_warning") }
		entries = append(entries, menu.Entry{Icon: "icon/code-new", Label: "party.new_code", OnSelect: confirm})
	}
	return entries
}

// canChangeCode is false on a dedicated server, whose code must stay the same so that players can find it.
func (p *Party) canChangeCode() bool { return p.isLeader() && !p.world().IsDedicated() }

func (p *Party) confirmNewCode(why msg.ID) {
	p.Open(&menu.ConfirmDialog{
		Context: p.Context, Title: msg.New("party.new_code_question"), Text: msg.New(why), Yes: "party.new_code", No: "party.keep_code",
		OnConfirm: func() {
			p.SendCommand(world.Command{Kind: world.ChangeCode, Code: signalling.NewInviteCode().ToWorld()})
		},
	})
}

// IsCodeExposed reports whether a lobby that is no longer public still has the code that was listed.
func (p *Party) IsCodeExposed() bool {
	wasPublic := p.Status.Online && p.lastPublicCode == p.Status.Code.String()
	return wasPublic && p.world().Settings.Visibility != world.Public && p.canChangeCode()
}

// OfferNewCode asks the leader whether to replace an exposed code.
func (p *Party) OfferNewCode() { p.confirmNewCode("party.exposed_code_warning") }

func (p *Party) inviteLayout(box image.Rectangle) (caption, code, advice, buttons image.Rectangle) {
	const codeWidth, maxAdviceLines = 140, 4
	buttons = canvas.CutRight(&box, len(p.inviteEntries())*inviteButtonWidth)
	canvas.CutRight(&box, widget.Gap)
	code = canvas.CutLeft(&box, codeWidth)
	caption = canvas.CutTop(&code, canvas.LineHeight+1)
	return caption, code, canvas.Centered(box, box.Dx(), maxAdviceLines*canvas.LineHeight), buttons
}

// UpdateInvite adds the invite bar's buttons to a form. The box must be widget.DockHeight high.
func (p *Party) UpdateInvite(form *widget.Form, box image.Rectangle) {
	_, _, _, buttons := p.inviteLayout(box)
	menu.ButtonRow(form, buttons, p.inviteEntries())
}

// DrawInvite draws the code and its status. The form draws the buttons.
func (p *Party) DrawInvite(c *canvas.Canvas, box image.Rectangle) {
	caption, code, advice, _ := p.inviteLayout(box)
	c.DrawInline(&caption, canvas.Body.WithColor(canvas.Muted), i18n.T("party.invite_code")+"  ")
	if p.world().Admission.Locked {
		widget.DrawIconLabel(c, &caption, "glyph/lock", canvas.Body.WithColor(canvas.Amber), i18n.T("party.locked_tag"))
	}
	c.DrawText(code, canvas.Code.WithColor(canvas.Gold), DisplayCode(p.Status.Code, p.Settings))

	text, clr := msg.ID("party.code_help"), canvas.Muted
	switch flashing := c.Now < p.clipboard.showUntil; {
	case flashing && !p.clipboard.failed:
		widget.DrawCenteredIconLabel(c, advice, "glyph/check", canvas.Heading.WithColor(canvas.Good), i18n.T("party.copied"))
		return
	case flashing:
		text, clr = "party.no_clipboard", canvas.Bad
	case p.IsCodeExposed():
		text, clr = "party.code_exposed", canvas.Amber
	case p.Status.Hosting && p.Status.Reach == sessionrunner.ReachNoBroker:
		text, clr = "party.code_offline", canvas.Amber
	case p.world().Admission.Locked:
		text = "party.code_locked"
	case p.Status.Hosting && p.Status.Reach == sessionrunner.ReachLAN:
		text, clr = "party.code_lan", canvas.Plain
	case p.Settings.HideCode:
		text = "party.code_hidden"
	}
	widget.DrawCenteredParagraph(c, advice, canvas.Body.WithColor(clr), i18n.T(text))
}
