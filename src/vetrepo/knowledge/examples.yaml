# How a README's example shows whose fault its failure is. Any other failure is nobody's: the example was not reached.

placeholder: '<[\w -]+>|\[[\w| .=-]+\]|\.\.\.|…|\$\{?[A-Z]|\{\w+\}|(?i:\byour[-_]|path/to)|\s[A-Z_]{3,}(?:\s|$)'  # in a command
meant_to_fail: (?i)\b(?:raises?|throws?|fails?|invalid|wrong|typo|unknown|deprecated|plug-?ins?|extensions?)\b|error\b
network: >-
  (?i)name resolution|getaddrinfo|ENOTFOUND|EAI_AGAIN|ECONNREFUSED|connection ?(?:refused|error)|ConnectError|fetch failed|network is unreachable|ProxyError

# The example uses a name. It is broken if that is nowhere in the project's code. `owner` must be one of its modules.
missing:
  - ImportError. cannot import name '(?P<name>\w+)' from '(?P<owner>\w+)
  - AttributeError. module '(?P<owner>\w+)[\w.]*' has no attribute '(?P<name>\w+)'
  - ModuleNotFoundError. No module named '(?P<owner>\w+)\.(?:\w+\.)*(?P<name>\w+)'
  - AttributeError. (?:type object )?'(?P<defined>\w+)'(?:.object)? has no attribute '(?P<name>\w+)'
  - TypeError. (?P<defined>\w+)[\w.]*\(\) got an unexpected keyword argument '(?P<name>\w+)'
  - The requested module '(?P<owner>[^']+)' does not provide an export named '(?P<name>\w+)'
  - TypeError. (?:(?P<imported>\w+)\.)?(?P<name>\w+) is not a (?:function|constructor)
  - (?i)(?:unrecognized arguments|no such option|unknown option):? '?--(?P<name>\w[\w-]+)

# No input explains these, when the error's own line is in the project's code.
slip: "(?m)^(?:NameError|UnboundLocalError|SyntaxError|IndentationError|ReferenceError): "
