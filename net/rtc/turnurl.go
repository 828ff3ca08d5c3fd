package rtc

import "strings"

// SplitTURN parts a TURN URL from its credentials. Only the server is fit to show.
func SplitTURN(url string) (server, user, password string) {
	scheme, credentials, host := splitCredentials(url)
	user, password, _ = strings.Cut(credentials, ":")
	return scheme + ":" + host, user, password
}
