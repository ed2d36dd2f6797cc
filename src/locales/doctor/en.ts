export const doctor = {
  title: "The AI service",
  about: "Sends made-up text to {{model}} at {{host}}, and says what works. No contract is sent.",
  run: "Test the AI",
  running: "Testing…",
  admin: "The settings named here are on the Verbatim server. Pass this on to whoever runs it.",
  finding: {
    answers: "{{model}} answers, in the form that Verbatim needs.",
    "reads-long": "{{model}} reads a text of about 20 pages whole.",
    embeds: "{{model}} works for search by meaning.",
    sees: "{{model}} takes pictures, so it can be sent scans.",
    "no-store":
      "This service has no way to be asked not to store what {{model}} is sent. Check what your agreement with it lets it keep.",
    "no-stream":
      "{{model}} may not send its answer as it writes. Results come all at once, and a proxy may hang up on a long call.",
    "no-effort":
      "{{model}} does not take this reasoning effort, so its own default is used. Change or remove VERBATIM_REASONING_EFFORT.",
    cut: "The service cut a text of about 20 pages without saying so: {{model}} has too short a context to review a contract. For Ollama, start it again with OLLAMA_CONTEXT_LENGTH set to 64000.",
    "too-long":
      "The text was too long for {{model}}, or for its quota, so contracts would be read in parts or not at all. Raise its context or quota, or choose another in {{setting}}.",
    "long-unanswered":
      "{{model}} did not answer on a text of about 20 pages. Raise VERBATIM_TIMEOUT if it is slow, or check its quota.",
    key: "The service did not accept the key. Check that OPENAI_API_KEY is this service's, and may use {{model}}.",
    credit: "The key is right, but its credit is used up. Add credit to the account.",
    region:
      "The service does not serve the country that it is called from. Choose another service, or a local model.",
    model:
      "The service does not know {{model}}. Check {{setting}}, which on Azure is the deployment's name, and the end of OPENAI_BASE_URL.",
    busy: "The service is over its quota for {{model}}. Try later, or raise the quota.",
    timeout: "{{model}} did not answer in time. If it is slow, raise VERBATIM_TIMEOUT.",
    network:
      "The service could not be reached. Check that it is running, and check OPENAI_BASE_URL. If your firm has a proxy, check HTTPS_PROXY and NO_PROXY.",
    proxy:
      "The proxy would not connect to the service. Check that it allows this address, and the name and password in HTTPS_PROXY.",
    certificate:
      "The service's certificate is not trusted. If your firm inspects traffic, give the file of its own certificate in NODE_EXTRA_CA_CERTS.",
    server:
      "The service failed, or what answered is not a model service. Check OPENAI_BASE_URL, or try later.",
    rejected:
      "The service turned the request down. Check that {{model}} supports structured output, and try a lower VERBATIM_MAX_TOKENS.",
    invalid:
      "{{model}} does not answer in the form that is asked for. Choose a stronger one in {{setting}}.",
    refused: "{{model}} declined a harmless test. Check the service's content filter.",
    truncated: "{{model}} ran out of room before it answered. Raise or remove VERBATIM_MAX_TOKENS.",
    "no-vectors": "{{model}} is not an embedding model. Change or remove {{setting}}.",
    "no-pictures": "{{model}} does not take pictures. Change or remove {{setting}}.",
  },
};
