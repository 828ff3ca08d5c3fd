package options

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"altair/net/rtc"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/widget"
)

const (
	longestRelay = 250 // characters, since a whole address may be pasted into one field
	mask         = "•"
)

var relayRows = []row{
	{about: "A relay for strict routers: HOST, HOST:PORT, or a whole turn:USER:PASSWORD@HOST:PORT.", update: (*sheet).editServer},
	{about: "The user name that the relay's owner gave you.", update: (*sheet).editUser},
	{about: "The relay's password. The guests of your lobby borrow it, unless the lobby is public.", update: (*sheet).editPassword},
	pasteRow(),
	action("No relay", "Clear", "Forget this TURN server.", func(s *sheet) { s.relay.fill(""); s.applyRelay() }),
}

// relay is the first TURN server of the settings, as it is being typed. It is in three fields
// because the keyboard on the screen has no colon and no @.
type relay struct {
	server, user, password widget.Field
	others                 []string // the rest of the list, which only the file can change
}

func newRelay(urls []string) (r relay) {
	first := ""
	if len(urls) > 0 {
		first, r.others = urls[0], urls[1:]
	}
	r.fill(first)
	return r
}

func (r *relay) fill(url string) {
	server, user, password := rtc.SplitTURN(withScheme(url))
	r.server = widget.Field{Text: strings.TrimPrefix(server, "turn:"), Limit: longestRelay}
	r.user = widget.Field{Text: user, Limit: longestRelay}
	r.password = widget.Field{Text: password, Limit: longestRelay}
}

func withScheme(typed string) string {
	if typed = strings.TrimSpace(typed); strings.HasPrefix(typed, "turn:") || strings.HasPrefix(typed, "turns:") {
		return strings.Replace(typed, "://", ":", 1)
	}
	return "turn:" + typed
}

// urls is the list that the fields make. An unfinished relay is left out, and the lack is named.
func (r *relay) urls() (urls []string, lack string) {
	url := rtc.JoinTURN(withScheme(r.server.Text), strings.TrimSpace(r.user.Text), r.password.Text)
	switch {
	case r.server.Text+r.user.Text+r.password.Text == "":
		return r.others, ""
	case r.server.Text == "" || r.user.Text == "" || r.password.Text == "":
		return r.others, "A relay needs its server, a user name and a password."
	case rtc.Services{TURN: []string{url}}.Check() != nil:
		return r.others, "Write the server as HOST or HOST:PORT."
	}
	return slices.Concat([]string{url}, r.others), ""
}

func (s *sheet) editServer(box image.Rectangle) {
	if s.edit(box, "TURN server", &s.relay.server) {
		if strings.Contains(s.relay.server.Text, "@") {
			s.relay.fill(s.relay.server.Text)
			s.form.ShowLast(s.relay.server.Text)
		}
		s.applyRelay()
	}
}

func (s *sheet) editUser(box image.Rectangle) {
	if s.edit(box, "User", &s.relay.user) {
		s.applyRelay()
	}
}

// editPassword shows the form only a mask, since the screen may be on a stream.
func (s *sheet) editPassword(box image.Rectangle) {
	password := []rune(s.relay.password.Text)
	shown := widget.Field{Text: strings.Repeat(mask, len(password)), Limit: longestRelay}
	if s.edit(box, "Password", &shown) {
		typed := strings.TrimLeft(shown.Text, mask)
		kept := min(utf8.RuneCountInString(shown.Text)-utf8.RuneCountInString(typed), len(password))
		s.relay.password.Text = string(password[:kept]) + typed
		s.form.ShowLast(strings.Repeat(mask, utf8.RuneCountInString(s.relay.password.Text)))
		s.applyRelay()
	}
}

// pasteRow is how a mouse or a gamepad pastes.
func pasteRow() row {
	r := action("Whole address", "Paste", "Take turn:USER:PASSWORD@HOST:PORT from the clipboard.", func(s *sheet) {
		s.in.Paste()
		s.remark = remark{canvas.Amber, "Copy the relay's address first."} // until its text comes
	})
	press := r.update
	r.update = func(s *sheet, box image.Rectangle) {
		if press(s, box); s.form.LastHasFocus() && slices.Contains(s.in.Text, '@') && len(s.in.Text) > 1 {
			s.relay.fill(string(s.in.Text))
			s.applyRelay()
		}
	}
	return r
}

func (s *sheet) applyRelay() {
	urls, lack := s.relay.urls()
	if !slices.Equal(urls, s.Settings.TURN) {
		s.Change(func(settings *home.Settings) { settings.TURN = append([]string{}, urls...) })
		s.forgetTest()
	}
	switch {
	case lack != "":
		s.remark = remark{canvas.Amber, lack}
	case s.ByFlags:
		s.remark = remark{canvas.Amber, "Saved for another launch: the command line chose this one's services."}
	default:
		s.remark = remark{canvas.Good, "Saved. It applies from your next game on."}
	}
}
