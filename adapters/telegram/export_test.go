package telegram

// ConnectWithClient lets a test give the bot an HTTP client that trusts the fake's certificate.
var ConnectWithClient = connect
