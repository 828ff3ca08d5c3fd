// Package serverlist holds and checks the addresses of brokers, STUN servers and TURN servers.
package serverlist

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/pion/stun/v4"

	"altair/data/msg"
	"altair/net/internal/broker"
)

// Services are the internet servers that help machines to meet. With none, the LAN and HOST:PORT
// still work. The forms are tcp://h:1883 or wss://h/mqtt, stun:h:3478, and turn:user:password@h:3478.
type Services struct{ Brokers, STUN, TURN []string }

// BuiltIn returns free public servers, run by others. No TURN server is among them.
func BuiltIn() Services {
	return Services{
		Brokers: []string{
			"wss://broker.emqx.io:8084/mqtt",
			"wss://broker.hivemq.com:8884/mqtt",
			"wss://test.mosquitto.org:8081/mqtt",
		},
		STUN: []string{"stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478"},
	}
}

// Validate reports the first malformed URL. It contacts nobody.
func (s Services) Validate() error {
	for _, url := range s.Brokers {
		if !broker.IsValidURL(url) {
			return msg.New("net.bad_broker_url", quoteRedacted(url))
		}
	}
	for _, url := range s.STUN {
		if !strings.HasPrefix(url, "stun:") || !isValidICEURL(url) {
			return msg.New("net.bad_stun_url", quoteRedacted(url))
		}
	}
	for _, url := range s.TURN {
		server, user, password := SplitTURN(url)
		isTURN := strings.HasPrefix(server, "turn:") || strings.HasPrefix(server, "turns:")
		if !isTURN || user == "" || password == "" || !isValidICEURL(server) {
			return msg.New("net.bad_turn_url", quoteRedacted(url))
		}
	}
	return nil
}

func isValidICEURL(url string) bool {
	uri, err := stun.ParseURI(url)
	return err == nil && uri.Port > 0 && uri.Port < 1<<16 && !strings.ContainsAny(uri.Host, "/@ ")
}

// splitCredentials cuts at the last @, so that a password may hold any character.
func splitCredentials(url string) (scheme, credentials, host string) {
	scheme, rest, _ := strings.Cut(url, ":")
	at := strings.LastIndex(rest, "@")
	return scheme, rest[:max(at, 0)], rest[at+1:]
}

// quoteRedacted quotes a URL without its credentials, because errors get pasted into chats.
func quoteRedacted(url string) string {
	if scheme, credentials, host := splitCredentials(url); credentials != "" {
		url = scheme + ":...@" + host
	}
	return strconv.Quote(url)
}

// temporaryLoginPattern is the form of coturn's use-auth-secret: a user name that holds its time of expiry,
// and a password that is an HMAC-SHA1 in base64.
var temporaryLoginPattern = regexp.MustCompile(`^([0-9]{9,}:.*|.*:[0-9]{9,}):([A-Za-z0-9+/]{27}=)$`)

// SplitTURN separates a TURN URL from its credentials. Only the server is safe to show. The user name ends
// at the first colon, unless the login matches temporaryLoginPattern. Any other user name must write its colons as %3A.
func SplitTURN(url string) (server, user, password string) {
	scheme, credentials, host := splitCredentials(url)
	if login := temporaryLoginPattern.FindStringSubmatch(credentials); login != nil {
		user, password = login[1], login[2]
	} else {
		user, password, _ = strings.Cut(credentials, ":")
	}
	return scheme + ":" + host, strings.NewReplacer("%3A", ":", "%3a", ":").Replace(user), password
}

// JoinTURN is the reverse of SplitTURN.
func JoinTURN(server, user, password string) string {
	scheme, host, _ := strings.Cut(server, ":")
	return scheme + ":" + strings.ReplaceAll(user, ":", "%3A") + ":" + password + "@" + host
}
