package discordtest

import "net/http"

// GetPerson is the route that describes anybody by their ID.
const GetPerson Route = "GET /users/{user}"

func (s *Server) getPerson(c *call) (any, *apiError) {
	id := c.PathValue("user")
	if id == AppID {
		return botJSON(), nil
	}
	if u := s.users[id]; u != nil {
		return u.json(), nil
	}
	return nil, refusal(http.StatusNotFound, 10013, "Unknown User")
}
