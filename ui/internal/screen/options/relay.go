package options

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"altair/net/serverlist"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/widget"
)

const (
	maxRelayFieldLength = 250 // characters, since a whole address may be pasted into one field
	passwordMask        = "•"
)

var relayRows = []row{
	{description: "A relay for strict routers: HOST, HOST:PORT, or a whole turn:USER:PASSWORD@HOST:PORT.", update: (*screen).editRelayServer},
	{description: "The user name that the relay's owner gave you.", update: (*screen).editRelayUser},
	{description: "The relay's password. The guests of your lobby borrow it, unless the lobby is public.", update: (*screen).editRelayPassword},
	pasteRelayRow(),
	buttonRow("No relay", "Clear", "Forget this TURN server.", func(s *screen) { s.relay.setFromURL(""); s.applyRelay() }),
}

// relayForm is the first TURN server of the settings, as it is being typed. It is in three fields
// because the keyboard on the screen has no colon and no @.
type relayForm struct {
	server, user, password widget.Field
	others                 []string // the rest of the list, which only the file can change
}

func newRelayForm(urls []string) (r relayForm) {
	first := ""
	if len(urls) > 0 {
		first, r.others = urls[0], urls[1:]
	}
	r.setFromURL(first)
	return r
}

func (r *relayForm) setFromURL(url string) {
	server, user, password := serverlist.SplitTURN(withTURNScheme(url))
	r.server = widget.Field{Text: strings.TrimPrefix(server, "turn:"), Limit: maxRelayFieldLength}
	r.user = widget.Field{Text: user, Limit: maxRelayFieldLength}
	r.password = widget.Field{Text: password, Limit: maxRelayFieldLength}
}

func withTURNScheme(typed string) string {
	if typed = strings.TrimSpace(typed); strings.HasPrefix(typed, "turn:") || strings.HasPrefix(typed, "turns:") {
		return strings.Replace(typed, "://", ":", 1)
	}
	return "turn:" + typed
}

// urls is the list that the fields make. An unfinished relay is left out, and the lack is named.
func (r *relayForm) urls() (urls []string, missing string) {
	url := serverlist.JoinTURN(withTURNScheme(r.server.Text), strings.TrimSpace(r.user.Text), r.password.Text)
	switch {
	case r.server.Text+r.user.Text+r.password.Text == "":
		return r.others, ""
	case r.server.Text == "" || r.user.Text == "" || r.password.Text == "":
		return r.others, "A relay needs its server, a user name and a password."
	case serverlist.Services{TURN: []string{url}}.Validate() != nil:
		return r.others, "Write the server as HOST or HOST:PORT."
	}
	return slices.Concat([]string{url}, r.others), ""
}

func (s *screen) editRelayServer(box image.Rectangle) {
	if s.editTextField(box, "TURN server", &s.relay.server) {
		if strings.Contains(s.relay.server.Text, "@") {
			s.relay.setFromURL(s.relay.server.Text)
			s.form.SetLastDisplayText(s.relay.server.Text)
		}
		s.applyRelay()
	}
}

func (s *screen) editRelayUser(box image.Rectangle) {
	if s.editTextField(box, "User", &s.relay.user) {
		s.applyRelay()
	}
}

// editRelayPassword shows the form only a mask, since the screen may be on a stream.
func (s *screen) editRelayPassword(box image.Rectangle) {
	password := []rune(s.relay.password.Text)
	shown := widget.Field{Text: strings.Repeat(passwordMask, len(password)), Limit: maxRelayFieldLength}
	if s.editTextField(box, "Password", &shown) {
		typed := strings.TrimLeft(shown.Text, passwordMask)
		kept := min(utf8.RuneCountInString(shown.Text)-utf8.RuneCountInString(typed), len(password))
		s.relay.password.Text = string(password[:kept]) + typed
		s.form.SetLastDisplayText(strings.Repeat(passwordMask, utf8.RuneCountInString(s.relay.password.Text)))
		s.applyRelay()
	}
}

// pasteRelayRow is how a mouse or a gamepad pastes.
func pasteRelayRow() row {
	r := buttonRow("Whole address", "Paste", "Take turn:USER:PASSWORD@HOST:PORT from the clipboard.", func(s *screen) {
		s.in.RequestPaste()
		s.status = statusLine{canvas.Amber, "Copy the relay's address first."} // until its text comes
	})
	press := r.update
	r.update = func(s *screen, box image.Rectangle) {
		if press(s, box); s.form.LastHasFocus() && slices.Contains(s.in.Text, '@') && len(s.in.Text) > 1 {
			s.relay.setFromURL(string(s.in.Text))
			s.applyRelay()
		}
	}
	return r
}

func (s *screen) applyRelay() {
	urls, missing := s.relay.urls()
	if !slices.Equal(urls, s.Settings.TURN) {
		s.ChangeSettings(func(settings *config.Settings) { settings.TURN = append([]string{}, urls...) })
		s.resetNetworkTest()
	}
	switch {
	case missing != "":
		s.status = statusLine{canvas.Amber, missing}
	case s.SetByFlags:
		s.status = statusLine{canvas.Amber, "Saved for another launch: the command line chose this one's services."}
	default:
		s.status = statusLine{canvas.Good, "Saved. It applies from your next game on."}
	}
}
