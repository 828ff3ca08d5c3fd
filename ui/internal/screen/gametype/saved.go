package gametype

import (
	"slices"
	"strings"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// Store keeps a player's own game types.
type Store interface {
	GameTypes() ([]save.GameType, error)
	SaveGameTypes([]save.GameType) error
}

const errBuiltInName msg.ID = "gametype.built_in_name"

// savedIndex is -1 if no saved type has the name.
func (s *screen) savedIndex(name world.Name) int {
	return slices.IndexFunc(s.saved, func(t save.GameType) bool { return t.Name == name })
}

// storeTypes replaces the saved types and retitles the leader's settings. It reports whether that worked.
func (s *screen) storeTypes(types []save.GameType, title world.Name, success string) bool {
	if s.showError(s.Store.SaveGameTypes(types)) {
		return false
	}
	settings := s.Settings
	s.saved, settings.Title, s.banner = types, title, widget.SuccessBanner(success)
	if s.IsLeader() {
		s.applySettings(settings)
	}
	return true
}

// saveAs replaces any saved type of the same name.
func (s *screen) saveAs(text string) bool {
	name, err := world.NewName(text)
	if slices.ContainsFunc(s.Rules.Modes, func(m data.Mode) bool { return strings.EqualFold(m.Name, name.String()) }) {
		err = errBuiltInName
	}
	if s.showError(err) {
		return false
	}
	types, own := slices.Clone(s.saved), save.GameType{Name: name, Base: s.Mode().Key, MatchRules: s.Settings.MatchRules}
	if i := s.savedIndex(name); i >= 0 {
		types[i] = own
	} else {
		types = append(types, own)
	}
	success := msg.ID("gametype.saved")
	if !s.IsLeader() {
		success = "gametype.saved_by_guest"
	}
	return s.storeTypes(types, name, i18n.T(success, name.String()))
}

// deleteSaved deletes a saved type on the second press.
func (s *screen) deleteSaved(i int) {
	name := s.saved[i].Name
	if s.pendingDelete != name {
		s.pendingDelete, s.banner = name, widget.WarningBanner(i18n.T("gametype.delete_again", name.String()))
		return
	}
	s.pendingDelete = world.Name{}
	s.storeTypes(slices.Delete(slices.Clone(s.saved), i, i+1), world.Name{}, i18n.T("gametype.deleted", name.String()))
}

// nameDialog asks what to call a type that is being saved.
type nameDialog struct {
	menu.Dialog
	form  widget.Form
	field widget.Field
}

func (s *screen) openNameDialog() {
	s.nameDialog = &nameDialog{field: widget.Field{Text: s.Settings.Title.String(), Limit: world.MaxNameLength}}
	s.updateNameDialog(&input.State{}) // lays it out
}

func (s *screen) updateNameDialog(in *input.State) {
	d := s.nameDialog
	d.Dialog = s.LayOutDialog(280, 116)
	d.form.Begin(in, s.Sounds)
	entered := d.form.Field(menu.CutButtonRect(&d.Body), "entry.name", &d.field)
	pressed := d.form.Button(d.ButtonRect(0, 2), "gametype.save")
	if d.form.Button(d.ButtonRect(1, 2), "common.cancel") || s.BackPressed(in) || (entered || pressed) && s.saveAs(d.field.Text) {
		s.nameDialog = nil
	}
}

func (s *screen) drawNameDialog() {
	c, d := s.Canvas, s.nameDialog
	c.DimWindow(menu.BackdropDim)
	c.Fill(d.Panel.Inset(1), canvas.Dark)
	d.Draw(c, i18n.T("gametype.save_title", msg.Content(s.Mode().Name)))
	note, text, clr := d.Body, i18n.T("gametype.name_help"), canvas.Muted
	if name, _ := world.NewName(d.field.Text); s.banner.Text != "" {
		text, clr = s.banner.Text, s.banner.Color
	} else if s.savedIndex(name) >= 0 {
		text, clr = i18n.T("gametype.replaces"), canvas.Amber
	}
	c.DrawParagraph(&note, canvas.Body.WithColor(clr).Centered(), text)
	d.form.Draw(c)
	widget.DrawFooter(c, s.FormHints(&d.form, "common.cancel")...)
}
